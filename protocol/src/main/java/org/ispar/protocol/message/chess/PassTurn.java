package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Makes no move. */
@Opcode(value = 0x026D, ace = "ChessMovePass")
public record PassTurn() implements GameAction {}
