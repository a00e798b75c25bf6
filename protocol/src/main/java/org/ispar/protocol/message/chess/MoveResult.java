package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/**
 * How a move went: 1 to an empty square and 2 with a capture, plus 0x400 for check, 0x800 for mate
 * and 0x1000 for a promotion. Below 0 it was refused.
 */
@Opcode(value = 0x0283, ace = "MoveResponse")
public record MoveResult(ObjectGuid board, int result) implements GameEvent {}
