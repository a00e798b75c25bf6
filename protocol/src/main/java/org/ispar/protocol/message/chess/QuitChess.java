package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Resigns. */
@Opcode(value = 0x026A, ace = "ChessQuit")
public record QuitChess() implements GameAction {}
