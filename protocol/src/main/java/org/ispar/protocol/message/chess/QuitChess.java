package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Resigns. */
@Opcode(0x026A)
public record QuitChess() implements GameAction {}
