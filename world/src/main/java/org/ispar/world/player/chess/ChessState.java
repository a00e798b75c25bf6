package org.ispar.world.player.chess;

import io.vavr.collection.Vector;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.player.ChessGame;
import org.ispar.world.player.ChessGame.Side;
import org.ispar.world.player.ChessGame.Stage;

/**
 * A game as it stands.
 *
 * @param sent the player's move that the server has yet to answer; its answer doesn't repeat it
 */
public record ChessState(
        ObjectGuid board,
        Side side,
        Stage stage,
        ChessPosition position,
        Vector<Played> played,
        Optional<ChessMove> sent,
        boolean isStalemateOffered,
        boolean isStalemateOfferedByOpponent)
        implements ChessGame {
    /** Several times the longest game on record. Later moves are made, but not listed. */
    static final int MAX_MOVES = 4_096;

    /** A move that was made, and how it is written. */
    public record Played(ChessMove move, String text) {}

    static ChessState joined(ObjectGuid board, Side side) {
        return new ChessState(
                board,
                side,
                Stage.WAITING,
                ChessPosition.START,
                Vector.empty(),
                Optional.empty(),
                false,
                false);
    }

    ChessState at(Stage next) {
        return new ChessState(board, side, next, position, played, Optional.empty(), false, false);
    }

    ChessState withSent(Optional<ChessMove> move) {
        return new ChessState(
                board,
                side,
                stage,
                position,
                played,
                move,
                isStalemateOffered,
                isStalemateOfferedByOpponent);
    }

    ChessState withOffer(boolean byPlayer, boolean stands) {
        return new ChessState(
                board,
                side,
                stage,
                position,
                played,
                sent,
                byPlayer ? stands : isStalemateOffered,
                byPlayer ? isStalemateOfferedByOpponent : stands);
    }

    ChessState after(ChessMove move) {
        if (position.kindAt(move.from()) == ChessPosition.EMPTY) {
            return withSent(Optional.empty());
        }
        var longer =
                played.size() == MAX_MOVES
                        ? played
                        : played.append(new Played(move, ChessNotation.write(position, move)));
        return new ChessState(
                board,
                side,
                stage,
                position.after(move),
                longer,
                Optional.empty(),
                isStalemateOffered,
                isStalemateOfferedByOpponent);
    }

    @Override
    public Side toMove() {
        return position.isWhiteToMove() ? Side.WHITE : Side.BLACK;
    }

    @Override
    public boolean isMyTurn() {
        return stage == Stage.PLAYING && toMove() == side && sent.isEmpty();
    }

    @Override
    public Optional<Character> pieceAt(String square) {
        return Optional.of(position.squares().charAt(ChessMove.square(square)))
                .filter(piece -> piece != ChessPosition.EMPTY);
    }

    @Override
    public String fen() {
        return ChessNotation.fen(position);
    }

    @Override
    public List<String> moves() {
        return played.toJavaStream().map(Played::text).toList();
    }

    @Override
    public List<String> legalMoves() {
        return position.legalMoves().stream()
                .map(move -> ChessNotation.write(position, move))
                .toList();
    }

    @Override
    public List<String> targetsFrom(String square) {
        int from = ChessMove.square(square);
        return position.legalMoves().stream()
                .filter(move -> move.from() == from)
                .map(move -> ChessMove.name(move.to()))
                .toList();
    }

    @Override
    public boolean isCheck() {
        return position.isCheck();
    }
}
