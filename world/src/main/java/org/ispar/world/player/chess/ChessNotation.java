package org.ispar.world.player.chess;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes and reads moves and positions as chess players do. */
public final class ChessNotation {
    /** The piece, where it stands if that is given, where it goes, and what it becomes. */
    private static final Pattern MOVE =
            Pattern.compile(
                    "([KQRBNPkqrnp])?([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:=?([QRBNqrbn]))?");

    private static final Pattern SQUARES = Pattern.compile("(?i)[a-h][1-8][-x:]?[a-h][1-8]");
    private static final Pattern EMPTY_RUN = Pattern.compile("\\.+");

    private ChessNotation() {}

    /**
     * The legal move that is meant by such as {@code Nf3}, {@code exd5}, {@code O-O} or {@code g1
     * f3}.
     *
     * @throws IllegalArgumentException if that is not just one, with the reason for a player
     */
    public static ChessMove read(ChessPosition position, String typed) {
        var text = typed.replaceAll("[\\s+#!?]|e\\.p\\.", "");
        var meant =
                meaning(
                        position,
                        SQUARES.matcher(text).matches() ? text.toLowerCase(Locale.ROOT) : text);
        var legal = position.legalMoves();
        var fitting = legal.stream().filter(meant).toList();
        if (fitting.size() == 1) {
            return fitting.getFirst();
        }
        if (fitting.size() > 1) {
            throw new IllegalArgumentException(
                    fitting.stream()
                            .map(move -> write(position, move))
                            .collect(Collectors.joining(" or ", "'" + text + "' could be ", ".")));
        }
        if (legal.isEmpty()) {
            throw new IllegalArgumentException(
                    position.isCheck()
                            ? "You are checkmated, and can only resign."
                            : "You have no legal move. Offer a stalemate.");
        }
        throw new IllegalArgumentException(
                "'"
                        + text
                        + "' is not a legal move"
                        + (position.isCheck() ? ": your king is in check." : "."));
    }

    /** In standard algebraic notation. */
    static String write(ChessPosition position, ChessMove move) {
        var next = position.after(move);
        var threat = !next.isCheck() ? "" : next.legalMoves().isEmpty() ? "#" : "+";
        if (position.isCastling(move)) {
            return (move.across() > 0 ? "O-O" : "O-O-O") + threat;
        }
        return mover(position, move)
                + (position.isCapture(move) ? "x" : "")
                + ChessMove.name(move.to())
                + (position.isPromotion(move) ? "=Q" : "")
                + threat;
    }

    static String fen(ChessPosition position) {
        var ranks =
                IntStream.range(0, ChessMove.SIZE)
                        .map(fromTop -> ChessMove.square(0, ChessMove.SIZE - 1 - fromTop))
                        .mapToObj(first ->
                                position.squares().substring(first, first + ChessMove.SIZE))
                        .collect(Collectors.joining("/"));
        return String.join(
                " ",
                EMPTY_RUN.matcher(ranks).replaceAll(run -> String.valueOf(run.group().length())),
                position.isWhiteToMove() ? "w" : "b",
                position.castling().isEmpty() ? "-" : position.castling(),
                position.enPassant() < 0 ? "-" : ChessMove.name(position.enPassant()),
                String.valueOf(position.quietPlies()),
                String.valueOf(position.plies() / 2 + 1));
    }

    private static Predicate<ChessMove> meaning(ChessPosition position, String text) {
        if (text.matches("[Oo0](-?[Oo0]){1,2}")) {
            boolean isKingSide = text.replace("-", "").length() == 2;
            return move -> position.isCastling(move) && (move.across() > 0) == isKingSide;
        }
        var parts = MOVE.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a move. Write one as e4, Nf3, exd5, O-O or g1 f3.");
        }
        if (parts.group(5) != null && !parts.group(5).equalsIgnoreCase("Q")) {
            throw new IllegalArgumentException("In this game a pawn can become only a queen.");
        }
        return described(position, parts);
    }

    private static Predicate<ChessMove> described(ChessPosition position, MatchResult parts) {
        var piece =
                Objects.requireNonNullElse(parts.group(1), "P").toUpperCase(Locale.ROOT).charAt(0);
        var file = Objects.requireNonNullElse(parts.group(2), "");
        var rank = Objects.requireNonNullElse(parts.group(3), "");
        boolean isAnyPiece = parts.group(1) == null && !file.isEmpty() && !rank.isEmpty();
        // A pawn's capture names its file, so that "d5" never takes anything.
        boolean isAdvance = piece == 'P' && file.isEmpty() && !parts.group().contains("x");
        int to = ChessMove.square(parts.group(4));
        return move ->
                move.to() == to
                        && (isAnyPiece || position.kindAt(move.from()) == piece)
                        && ChessMove.name(move.from()).startsWith(file)
                        && ChessMove.name(move.from()).endsWith(rank)
                        && !(isAdvance && position.isCapture(move));
    }

    /** The piece's letter, and as much of its square as tells it from its like. */
    private static String mover(ChessPosition position, ChessMove move) {
        char kind = position.kindAt(move.from());
        var from = ChessMove.name(move.from());
        if (kind == 'P') {
            return position.isCapture(move) ? from.substring(0, 1) : "";
        }
        var rivals =
                position.legalMoves().stream()
                        .filter(other ->
                                other.to() == move.to()
                                        && other.from() != move.from()
                                        && position.kindAt(other.from()) == kind)
                        .map(other -> ChessMove.name(other.from()))
                        .toList();
        return kind
                + Stream.of("", from.substring(0, 1), from.substring(1))
                        .filter(part -> rivals.stream().noneMatch(rival -> rival.contains(part)))
                        .findFirst()
                        .orElse(from);
    }
}
