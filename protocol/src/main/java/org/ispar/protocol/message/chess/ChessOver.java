package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The game has ended. */
@Opcode(value = 0x028C, ace = "GameOver")
public record ChessOver(ObjectGuid board, int winningTeam) implements GameEvent {}
