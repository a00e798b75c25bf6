package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to play at a board. ACE picks the team itself. */
@Opcode(value = 0x0269, ace = "ChessJoin")
public record JoinChess(ObjectGuid board, int team) implements GameAction {}
