package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Both players are there. */
@Opcode(value = 0x0282, ace = "StartGame")
public record ChessStarted(ObjectGuid board, int firstTeam) implements GameEvent {}
