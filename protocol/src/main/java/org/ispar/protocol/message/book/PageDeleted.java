package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The answer to {@link DeletePage}. */
@Opcode(value = 0x00B7, ace = "BookDeletePageResponse")
public record PageDeleted(ObjectGuid book, int index, boolean success) implements GameEvent {}
