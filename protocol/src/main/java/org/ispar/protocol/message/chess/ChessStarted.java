package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Both players are there. */
@Opcode(0x0282)
public record ChessStarted(ObjectGuid board, int firstTeam) implements GameEvent {}
