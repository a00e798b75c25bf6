package org.ispar.client.chess;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.abilities.Chess;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.body.Body;
import org.ispar.client.session.Session;
import org.ispar.core.terms.ItemType;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chess.ChessJoined;
import org.ispar.protocol.message.chess.JoinChess;
import org.ispar.protocol.message.chess.MovePiece;
import org.ispar.protocol.message.chess.MoveResult;
import org.ispar.protocol.message.chess.OfferStalemate;
import org.ispar.protocol.message.chess.QuitChess;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.ChessGame;
import org.ispar.world.player.ChessGame.Stage;
import org.ispar.world.player.chess.ChessMove;
import org.ispar.world.player.chess.ChessNotation;
import org.ispar.world.player.chess.ChessState;

/**
 * Plays chess. ACE drops what is sent out of turn, and lets a king walk into check, so the rules
 * are applied here.
 */
public record ChessActions(Session session, Body body) implements Chess {
    /** ACE leads the character to the board for at most 15 s. */
    private static final Duration LEAD = Duration.ofSeconds(16);

    /** The board's heartbeat of 5 s, and a piece's walk and fight, for a move of each side. */
    private static final Duration TWO_MOVES = Duration.ofSeconds(90);

    private static final int ANY_TEAM = -1;

    @Override
    public Action<ChessGame> join(ClientObject board) {
        var guid = board.guid();
        var request =
                Request.immediate("the request to play", new JoinChess(guid, ANY_TEAM))
                        .takingUpTo(LEAD)
                        .doneBy(ChessJoined.class, joined -> joined.board().equals(guid));
        return body.act(task -> {
            Checks.require(
                    board.type().has(ItemType.GAMEBOARD),
                    "The " + board.name() + " is no chess board.");
            // ACE would give the character both sides, or leave the first game's opponent waiting.
            Checks.require(
                    task.world().player().chess().filter(game -> !game.isOver()).isEmpty(),
                    "You are in a game already. Resign first.");
            return task.approach(Checks.present(task.world(), board))
                    .thenCompose(_ -> task.task().ask(request))
                    .thenApply(answer -> {
                        if (answer.get(ChessJoined.class).team() < 0) {
                            throw Failures.refused("Both sides of that board are taken.");
                        }
                        return game(answer.world());
                    });
        });
    }

    @Override
    public Action<ChessGame> move(String move) {
        return act(task -> {
            var game = started(task.world());
            Checks.require(game.sent().isEmpty(), "Your last move is still under way.");
            Checks.require(game.isMyTurn(), "It is not your turn.");
            return task.ask(
                            chessRequest("the move", toMessage(read(game, move)))
                                    .doneBy(MoveResult.class))
                    .thenApply(ChessActions::requireMoved);
        });
    }

    @Override
    public Action<ChessGame> offerStalemate() {
        return act(task ->
                started(task.world()).isStalemateOfferedByOpponent()
                        // The opponent may have taken its offer back meanwhile, and then ours
                        // stands.
                        ? task.ask(
                                chessRequest("the stalemate", new OfferStalemate(true))
                                        .doneWhenWorld(world ->
                                                !game(world).isStalemateOfferedByOpponent()))
                        : tell(task, new OfferStalemate(true)));
    }

    @Override
    public Action<ChessGame> withdrawStalemate() {
        return act(task -> {
            Checks.require(
                    started(task.world()).isStalemateOffered(), "You have offered no stalemate.");
            return tell(task, new OfferStalemate(false));
        });
    }

    @Override
    public Action<ChessGame> resign() {
        return act(task -> {
            Checks.require(!game(task.world()).isOver(), "The game is over.");
            return task.ask(chessRequest("the resignation", new QuitChess()));
        });
    }

    /** With no lane, so that a player can resign while its piece still walks. */
    private Action<ChessGame> act(Function<Task, CompletableFuture<Answer>> steps) {
        return session.tasks()
                .act(
                        Lane.FREE,
                        task -> steps.apply(task).thenApply(answer -> game(answer.world())));
    }

    /** The end of the game drops whatever waits at the board. */
    private static Request chessRequest(String what, GameAction action) {
        return Request.deferred(what, action, TWO_MOVES)
                .doneWhenWorld(
                        world -> world.player().chess().filter(ChessGame::isOver).isPresent());
    }

    /** The server answers only the opponent, so a ping shows that it has arrived. */
    private static CompletableFuture<Answer> tell(Task task, OfferStalemate offer) {
        return task.exchange(Request.immediate("the offer", offer).endingAtFence());
    }

    private static Answer requireMoved(Answer answer) {
        if (!answer.has(MoveResult.class)) {
            throw Failures.refused("The game ended before the move was made.");
        }
        int result = answer.get(MoveResult.class).result();
        if (result <= 0) {
            throw Failures.refused(
                    "The server doesn't allow that move (its code is " + result + ").");
        }
        return answer;
    }

    private static ChessMove read(ChessState game, String move) {
        try {
            return ChessNotation.read(game.position(), Checks.text(move));
        } catch (IllegalArgumentException notLegal) {
            throw Failures.impossible(String.valueOf(notLegal.getMessage()));
        }
    }

    private static ChessState started(WorldSnapshot world) {
        var game = game(world);
        Checks.require(!game.isOver(), "The game is over.");
        Checks.require(
                game.stage() == Stage.PLAYING, "The game has not started: no opponent has joined.");
        return game;
    }

    private static ChessState game(WorldSnapshot world) {
        return (ChessState)
                world.player()
                        .chess()
                        .orElseThrow(
                                () -> Failures.impossible("You have joined no game of chess."));
    }

    private static MovePiece toMessage(ChessMove move) {
        return new MovePiece(move.start(), move.end());
    }
}
