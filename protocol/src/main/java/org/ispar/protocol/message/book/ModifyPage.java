package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Writes a page. */
@Opcode(value = 0x00AB, ace = "BookModifyPage")
public record ModifyPage(ObjectGuid book, int index, String text) implements GameAction {}
