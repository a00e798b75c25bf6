package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player's team; -1 if it may not join. */
@Opcode(value = 0x0281, ace = "JoinGameResponse")
public record ChessJoined(ObjectGuid board, int team) implements GameEvent {}
