package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The opponent offers a draw, or takes the offer back. */
@Opcode(value = 0x0285, ace = "OpponentStalemate")
public record OpponentStalemate(ObjectGuid board, int team, boolean offered) implements GameEvent {}
