package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One page with its text. */
@Opcode(value = 0x00B8, ace = "BookPageDataResponse")
public record BookPage(ObjectGuid book, int index, Page page) implements GameEvent {}
