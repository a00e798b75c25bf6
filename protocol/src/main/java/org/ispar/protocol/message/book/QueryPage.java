package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a {@link BookPage}. */
@Opcode(value = 0x00AE, ace = "BookPageData")
public record QueryPage(ObjectGuid book, int index) implements GameAction {}
