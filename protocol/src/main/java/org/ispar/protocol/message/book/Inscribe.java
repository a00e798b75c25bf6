package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Writes on a thing; empty text rubs it out. */
@Opcode(0x00BF)
public record Inscribe(ObjectGuid item, String text) implements GameAction {}
