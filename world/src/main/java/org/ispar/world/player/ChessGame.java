package org.ispar.world.player;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;

/**
 * A game of chess that the player has joined. Squares are named from {@code a1} to {@code h8}, and
 * moves are in standard algebraic notation, as in {@code Nxe5+}.
 */
public interface ChessGame {
    /** The two sides. */
    enum Side {
        /** Moves first. */
        WHITE,
        /** Moves second. */
        BLACK
    }

    /** How far a game has come. It may gain constants. */
    enum Stage {
        /** No opponent has joined yet. */
        WAITING,
        /** It is under way. */
        PLAYING,
        /** The player has won. */
        WON,
        /** The player has lost. */
        LOST,
        /** Both sides offered a stalemate. */
        DRAWN,
        /** It ended with no result. */
        CALLED_OFF
    }

    /** The board's object. */
    ObjectGuid board();

    /** The player's side. */
    Side side();

    /** How far it has come. */
    Stage stage();

    /** Whether it has ended. */
    default boolean isOver() {
        return stage() != Stage.WAITING && stage() != Stage.PLAYING;
    }

    /** The side that is to move. */
    Side toMove();

    /** Whether the player may move now: it is its turn, and no move of its own is under way. */
    boolean isMyTurn();

    /**
     * The letter of the piece on a square: one of {@code KQRBNP} for white, and in lower case for
     * black.
     *
     * @throws IllegalArgumentException if there is no such square
     */
    Optional<Character> pieceAt(String square);

    /** The position in Forsyth-Edwards Notation, which chess engines read. */
    String fen();

    /** Both sides' moves so far, in order. */
    List<String> moves();

    /** What the side to move may play. It has none if it is checkmated or stalemated. */
    List<String> legalMoves();

    /**
     * The squares to which the side to move may take the piece on a square.
     *
     * @throws IllegalArgumentException if there is no such square
     */
    List<String> targetsFrom(String square);

    /** Whether the side to move is in check. */
    boolean isCheck();

    /** Whether the player's offer of a stalemate stands. */
    boolean isStalemateOffered();

    /** Whether the opponent's does. */
    boolean isStalemateOfferedByOpponent();
}
