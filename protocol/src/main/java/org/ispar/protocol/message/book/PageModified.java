package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The answer to {@link ModifyPage}. */
@Opcode(value = 0x00B5, ace = "BookModifyPageResponse")
public record PageModified(ObjectGuid book, int index, boolean success) implements GameEvent {}
