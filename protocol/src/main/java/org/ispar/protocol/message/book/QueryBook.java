package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a book's {@link BookContents}. */
@Opcode(value = 0x00AA, ace = "BookData")
public record QueryBook(ObjectGuid book) implements GameAction {}
