package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Deletes a page. */
@Opcode(value = 0x00AD, ace = "BookDeletePage")
public record DeletePage(ObjectGuid book, int index) implements GameAction {}
