package org.ispar.world.player.chess;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chess.ChessJoined;
import org.ispar.protocol.message.chess.ChessMoveType;
import org.ispar.protocol.message.chess.ChessOver;
import org.ispar.protocol.message.chess.ChessStarted;
import org.ispar.protocol.message.chess.MovePiece;
import org.ispar.protocol.message.chess.MoveResult;
import org.ispar.protocol.message.chess.OfferStalemate;
import org.ispar.protocol.message.chess.OpponentStalemate;
import org.ispar.protocol.message.chess.OpponentTurn;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChessChanged;
import org.ispar.world.player.ChessGame;
import org.ispar.world.player.ChessGame.Side;
import org.ispar.world.player.ChessGame.Stage;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows a game of chess. The server never sends the position, so it is kept from the moves. */
public final class ChessSubject implements Subject {
    private static final StateKey<Optional<ChessState>> GAME = new StateKey<>(Optional.empty());

    /** In place of a team: a refusal to join, or a draw. A retelling marks a sent move with it. */
    private static final int NO_TEAM = -1;

    private static final int NO_RESULT = -2;

    /** As a snapshot shows it. */
    public static Optional<ChessGame> view(PlayerState state) {
        return state.get(GAME).map(ChessGame.class::cast);
    }

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case ChessJoined(var board, var team) when team == 0 || team == 1 ->
                    context.set(
                            GAME,
                            Optional.of(
                                    ChessState.joined(board, team == 0 ? Side.WHITE : Side.BLACK)));
            case ChessStarted started ->
                    change(started.board(), context, game -> game.at(Stage.PLAYING));
            case MoveResult(var board, var result) ->
                    change(
                            board,
                            context,
                            game ->
                                    game.sent()
                                            .filter(_ -> result > 0)
                                            .map(game::after)
                                            .orElseGet(() -> game.withSent(Optional.empty())));
            case OpponentTurn turn -> change(turn.board(), context, game -> after(game, turn));
            case OpponentStalemate(var board, var team, var offered) ->
                    change(board, context, game -> game.withOffer(team == team(game), offered));
            case ChessOver(var board, var winner) ->
                    change(board, context, game -> game.at(result(game, winner)));
            default -> {}
        }
    }

    /** The server ignores a move out of turn, and an offer before the start. */
    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        var game = context.get(GAME).orElse(null);
        if (game == null || game.stage() != Stage.PLAYING) {
            return;
        }
        if (action instanceof MovePiece(var from, var to) && game.isMyTurn()) {
            context.set(GAME, Optional.of(game.withSent(ChessMove.of(from, to))));
        } else if (action instanceof OfferStalemate(var offered)) {
            context.set(GAME, Optional.of(game.withOffer(true, offered)));
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        var game = after.get(GAME).orElse(null);
        var earlier = before.get(GAME);
        if (game != null
                && earlier.filter(old -> old.withSent(game.sent()).equals(game)).isEmpty()) {
            var same =
                    earlier.<ChessGame>map(old -> old)
                            .filter(old -> !old.isOver() && game.stage() != Stage.WAITING);
            context.emit(world -> new ChessChangedEvent(world, same, game));
        }
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        world.get(GAME).ifPresent(game -> retell(game, out));
    }

    private static void retell(ChessState game, RetoldMessages out) {
        var board = game.board();
        int team = team(game);
        out.event(new ChessJoined(board, team));
        if (game.stage() == Stage.WAITING) {
            return;
        }
        out.event(new ChessStarted(board, 0));
        game.played()
                .forEachWithIndex((played, ply) -> out.event(turn(board, ply % 2, played.move())));
        game.sent().ifPresent(move -> out.event(turn(board, NO_TEAM, move)));
        out.event(new OpponentStalemate(board, team, game.isStalemateOffered()));
        out.event(new OpponentStalemate(board, 1 - team, game.isStalemateOfferedByOpponent()));
        if (game.isOver()) {
            out.event(
                    new ChessOver(
                            board,
                            switch (game.stage()) {
                                case WON -> team;
                                case LOST -> 1 - team;
                                case DRAWN -> NO_TEAM;
                                default -> NO_RESULT;
                            }));
        }
    }

    private static OpponentTurn turn(ObjectGuid board, int team, ChessMove move) {
        return new OpponentTurn(
                board,
                team,
                ChessMoveType.FROM_TO,
                ObjectGuid.NONE,
                move.start(),
                move.end(),
                null);
    }

    private static ChessState after(ChessState game, OpponentTurn turn) {
        var from = turn.from();
        var to = turn.to();
        if (from == null || to == null) {
            return game;
        }
        var move = ChessMove.of(from, to);
        return turn.team() == NO_TEAM ? game.withSent(move) : move.map(game::after).orElse(game);
    }

    private static Stage result(ChessState game, int winner) {
        return switch (winner) {
            case 0, 1 -> winner == team(game) ? Stage.WON : Stage.LOST;
            case NO_TEAM -> Stage.DRAWN;
            default -> Stage.CALLED_OFF;
        };
    }

    private static int team(ChessState game) {
        return game.side() == Side.WHITE ? 0 : 1;
    }

    private static void change(
            ObjectGuid board, SubjectContext context, UnaryOperator<ChessState> change) {
        context.change(
                GAME,
                known ->
                        known.map(game ->
                                game.board().equals(board) && !game.isOver()
                                        ? change.apply(game)
                                        : game));
    }

    private record ChessChangedEvent(
            WorldSnapshot world, Optional<ChessGame> before, ChessGame after)
            implements ChessChanged {}
}
