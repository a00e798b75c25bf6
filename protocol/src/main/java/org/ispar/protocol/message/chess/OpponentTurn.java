package org.ispar.protocol.message.chess;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;
import org.jspecify.annotations.Nullable;

/**
 * The opponent's move. ACE names a piece only when one is selected; retail named one for a pass, a
 * resignation and a draw too.
 */
@Opcode(value = 0x0284, ace = "OpponentTurn")
public record OpponentTurn(
        ObjectGuid board,
        int team,
        ChessMoveType type,
        ObjectGuid player,
        @If("hasFrom") @Nullable Square from,
        @If("hasTo") @Nullable Square to,
        @If("mayNamePiece") @Nullable @IfMore ObjectGuid piece)
        implements GameEvent {
    static boolean hasFrom(ChessMoveType type) {
        return type.equals(ChessMoveType.FROM_TO);
    }

    static boolean hasTo(ChessMoveType type) {
        return hasFrom(type) || type.equals(ChessMoveType.GRID);
    }

    static boolean mayNamePiece(ChessMoveType type) {
        return !hasTo(type);
    }
}
