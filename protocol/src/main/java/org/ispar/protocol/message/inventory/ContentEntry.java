package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Wire;
import org.ispar.core.wire.terms.SlotKind;

/** One thing in a container. */
@Wire
public record ContentEntry(ObjectGuid guid, SlotKind kind) {}
