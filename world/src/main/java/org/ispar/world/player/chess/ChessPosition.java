package org.ispar.world.player.chess;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where the pieces stand, and the rules of chess. As on the game's boards, a pawn always becomes a
 * queen.
 *
 * @param squares a letter for each square, as {@link ChessMove} counts them; capitals are white
 * @param castling those of {@code KQkq} that are still allowed
 * @param enPassant the square that a pawn has just passed over, or -1
 * @param quietPlies the moves since the last capture or move of a pawn
 * @param plies the moves of both sides so far
 */
public record ChessPosition(
        String squares, String castling, int enPassant, int quietPlies, int plies) {
    static final char EMPTY = '.';
    static final ChessPosition START =
            new ChessPosition(
                    "RNBQKBNRPPPPPPPP" + ".".repeat(32) + "pppppppprnbqkbnr", "KQkq", -1, 0, 0);

    /** A move from or to one of these squares ends those rights to castle. */
    private static final Map<Integer, String> RIGHTS_AT =
            Map.of(0, "Q", 4, "KQ", 7, "K", 56, "q", 60, "kq", 63, "k");

    boolean isWhiteToMove() {
        return plies % 2 == 0;
    }

    /** The capital letter of the piece on a square, of either side. */
    char kindAt(int square) {
        return Character.toUpperCase(squares.charAt(square));
    }

    boolean isCheck() {
        return isInCheck(isWhiteToMove());
    }

    List<ChessMove> legalMoves() {
        return squaresOf(isWhiteToMove())
                .boxed()
                .flatMap(from ->
                        IntStream.range(0, squares.length())
                                .mapToObj(to -> new ChessMove(from, to)))
                .filter(move -> followsItsPiece(move) && !after(move).isInCheck(isWhiteToMove()))
                .toList();
    }

    /** Whether the piece may go so, whatever that does to its king. */
    boolean followsItsPiece(ChessMove move) {
        if (!holds(move.from(), isWhiteToMove()) || holds(move.to(), isWhiteToMove())) {
            return false;
        }
        if (kindAt(move.from()) == 'P') {
            return isCapture(move) ? attacks(move) : isPawnAdvance(move);
        }
        return isCastling(move) ? mayCastle(move) : attacks(move);
    }

    boolean isCapture(ChessMove move) {
        return kindAt(move.to()) != EMPTY || isEnPassant(move);
    }

    boolean isCastling(ChessMove move) {
        return kindAt(move.from()) == 'K'
                && Math.abs(move.across()) == 2
                && move.up() == 0
                && (move.from() == 4 || move.from() == 60);
    }

    boolean isPromotion(ChessMove move) {
        int rank = ChessMove.rank(move.to());
        return kindAt(move.from()) == 'P' && (rank == 0 || rank == ChessMove.SIZE - 1);
    }

    /** Makes any move, legal or not, since the server has the last word on that. */
    ChessPosition after(ChessMove move) {
        var next = squares.toCharArray();
        char piece = next[move.from()];
        if (isEnPassant(move)) {
            next[ChessMove.square(ChessMove.file(move.to()), ChessMove.rank(move.from()))] = EMPTY;
        } else if (isCastling(move)) {
            next[midway(move)] = next[rookFor(move)];
            next[rookFor(move)] = EMPTY;
        }
        char queen = Character.isUpperCase(piece) ? 'Q' : 'q';
        next[move.from()] = EMPTY;
        next[move.to()] = isPromotion(move) ? queen : piece;
        var rights = castling;
        for (char lost :
                (RIGHTS_AT.getOrDefault(move.from(), "") + RIGHTS_AT.getOrDefault(move.to(), ""))
                        .toCharArray()) {
            rights = rights.replace(String.valueOf(lost), "");
        }
        boolean isPawn = kindAt(move.from()) == 'P';
        return new ChessPosition(
                new String(next),
                rights,
                isPawn && Math.abs(move.up()) == 2 ? midway(move) : -1,
                isPawn || isCapture(move) ? 0 : quietPlies + 1,
                plies + 1);
    }

    private boolean isEnPassant(ChessMove move) {
        return kindAt(move.from()) == 'P' && move.to() == enPassant && move.across() != 0;
    }

    private boolean isPawnAdvance(ChessMove move) {
        int forward = isWhiteToMove() ? 1 : -1;
        boolean isAtHome = ChessMove.rank(move.from()) == (isWhiteToMove() ? 1 : 6);
        return move.across() == 0
                && (move.up() == forward
                        || (move.up() == 2 * forward && isAtHome && isClear(move)));
    }

    private boolean mayCastle(ChessMove move) {
        var right = move.across() > 0 ? "K" : "Q";
        return castling.contains(isWhiteToMove() ? right : right.toLowerCase(Locale.ROOT))
                && isClear(new ChessMove(move.from(), rookFor(move)))
                && !isCheck()
                && !isAttacked(midway(move), !isWhiteToMove());
    }

    /** ACE lets a king be taken, so there may be none. */
    private boolean isInCheck(boolean white) {
        int king = squares.indexOf(white ? 'K' : 'k');
        return king >= 0 && isAttacked(king, !white);
    }

    private boolean isAttacked(int square, boolean byWhite) {
        return squaresOf(byWhite).anyMatch(from -> attacks(new ChessMove(from, square)));
    }

    private boolean attacks(ChessMove move) {
        int across = Math.abs(move.across());
        int along = Math.abs(move.up());
        boolean isStraight = across == 0 || along == 0;
        return switch (kindAt(move.from())) {
            case 'P' -> across == 1 && move.up() == (holds(move.from(), true) ? 1 : -1);
            case 'N' -> across * along == 2;
            case 'B' -> across == along && isClear(move);
            case 'R' -> isStraight && isClear(move);
            case 'Q' -> (isStraight || across == along) && isClear(move);
            default -> Math.max(across, along) == 1;
        };
    }

    /** Whether nothing stands between the ends of a straight or diagonal line. */
    private boolean isClear(ChessMove line) {
        int step = ChessMove.square(Integer.signum(line.across()), Integer.signum(line.up()));
        return IntStream.iterate(line.from() + step, at -> at != line.to(), at -> at + step)
                .allMatch(at -> kindAt(at) == EMPTY);
    }

    private boolean holds(int square, boolean white) {
        char piece = squares.charAt(square);
        return white ? Character.isUpperCase(piece) : Character.isLowerCase(piece);
    }

    private IntStream squaresOf(boolean white) {
        return IntStream.range(0, squares.length()).filter(square -> holds(square, white));
    }

    private static int midway(ChessMove move) {
        return (move.from() + move.to()) / 2;
    }

    private static int rookFor(ChessMove castling) {
        return ChessMove.square(
                castling.across() > 0 ? ChessMove.SIZE - 1 : 0, ChessMove.rank(castling.from()));
    }
}
