package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Makes a move. */
@Opcode(value = 0x026B, ace = "ChessMove")
public record MovePiece(Square from, Square to) implements GameAction {}
