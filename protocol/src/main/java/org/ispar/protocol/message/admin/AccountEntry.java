package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/** An account or a character, with the number of its account. */
@Wire
public record AccountEntry(String name, @U32 int id) {}
