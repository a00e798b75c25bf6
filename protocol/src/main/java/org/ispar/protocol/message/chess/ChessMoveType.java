package org.ispar.protocol.message.chess;

import org.ispar.core.value.Named;

/** What a turn consists of. */
public final class ChessMoveType extends Named {
    public static final ChessMoveType NONE = new ChessMoveType(0);
    public static final ChessMoveType PASS = new ChessMoveType(1);
    public static final ChessMoveType RESIGN = new ChessMoveType(2);
    public static final ChessMoveType STALEMATE = new ChessMoveType(3);
    public static final ChessMoveType GRID = new ChessMoveType(4);
    public static final ChessMoveType FROM_TO = new ChessMoveType(5);
    public static final ChessMoveType SELECTED_PIECE = new ChessMoveType(6);

    private ChessMoveType(int value) {
        super(value);
    }

    /** The type with this number, named or not. */
    public static ChessMoveType of(int value) {
        return canonical(new ChessMoveType(value));
    }
}
