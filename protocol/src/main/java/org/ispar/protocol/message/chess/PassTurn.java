package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Makes no move. */
@Opcode(0x026D)
public record PassTurn() implements GameAction {}
