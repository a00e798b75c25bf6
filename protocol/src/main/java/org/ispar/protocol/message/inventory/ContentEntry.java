package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.SlotKind;
import org.ispar.core.wire.layout.Wire;

/** One thing in a container. */
@Wire
public record ContentEntry(ObjectGuid guid, SlotKind kind) {}
