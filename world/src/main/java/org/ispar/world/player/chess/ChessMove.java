package org.ispar.world.player.chess;

import java.util.Optional;
import org.ispar.protocol.message.chess.Square;

/** A move between two squares, which count from 0 for a1 along the ranks to 63 for h8. */
public record ChessMove(int from, int to) {
    static final int SIZE = 8;

    /** Empty if it leaves the board, or goes nowhere. */
    static Optional<ChessMove> of(Square from, Square to) {
        return isOnBoard(from.x(), from.y()) && isOnBoard(to.x(), to.y()) && !from.equals(to)
                ? Optional.of(new ChessMove(square(from.x(), from.y()), square(to.x(), to.y())))
                : Optional.empty();
    }

    static int square(int file, int rank) {
        return rank * SIZE + file;
    }

    static int square(String name) {
        if (!name.matches("[a-hA-H][1-8]")) {
            throw new IllegalArgumentException("'" + name + "' is not a square from a1 to h8.");
        }
        return square(Character.toLowerCase(name.charAt(0)) - 'a', name.charAt(1) - '1');
    }

    static int file(int square) {
        return square % SIZE;
    }

    static int rank(int square) {
        return square / SIZE;
    }

    static String name(int square) {
        return Character.toString('a' + file(square)) + (rank(square) + 1);
    }

    public Square start() {
        return new Square(file(from), rank(from));
    }

    public Square end() {
        return new Square(file(to), rank(to));
    }

    /** How many files it goes towards h. */
    int across() {
        return file(to) - file(from);
    }

    /** How many ranks it goes towards 8. */
    int up() {
        return rank(to) - rank(from);
    }

    private static boolean isOnBoard(int file, int rank) {
        return file >= 0 && file < SIZE && rank >= 0 && rank < SIZE;
    }
}
