package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The answer to {@link AddPage}. */
@Opcode(value = 0x00B6, ace = "BookAddPageResponse")
public record PageAdded(ObjectGuid book, int index, boolean success) implements GameEvent {}
