package org.ispar.world.player.chess;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.chess.ChessJoined;
import org.ispar.protocol.message.chess.ChessMoveType;
import org.ispar.protocol.message.chess.ChessOver;
import org.ispar.protocol.message.chess.ChessStarted;
import org.ispar.protocol.message.chess.MovePiece;
import org.ispar.protocol.message.chess.MoveResult;
import org.ispar.protocol.message.chess.OfferStalemate;
import org.ispar.protocol.message.chess.OpponentTurn;
import org.ispar.protocol.message.chess.Square;
import org.ispar.world.events.ChessChanged;
import org.ispar.world.player.ChessGame;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.testing.Item;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;

class ChessSubjectTest {
    private static final ObjectGuid BOARD = new ObjectGuid(0x7A9B4010);
    private static final MovePiece E4 = new MovePiece(new Square(4, 1), new Square(4, 3));

    private final TestWorld world =
            TestWorld.worldWith(new ChessJoined(BOARD, 0), new ChessStarted(BOARD, 0));

    @Test
    void anOwnMoveIsMadeOnlyOnTheServersWord() {
        world.send(E4).hear(new MoveResult(BOARD, -1));
        assertThat(game(world).moves()).isEmpty();
        assertThat(world.events(ChessChanged.class)).isEmpty();

        world.send(E4).hear(new MoveResult(BOARD, 1));
        assertThat(world.onlyEvent(ChessChanged.class).after().fen())
                .isEqualTo("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    }

    @Test
    void theBoardFollowsAMoveThatTheRulesForbidButNotOneThatCannotBeMade() {
        world.send(E4)
                .hear(
                        new MoveResult(BOARD, 1),
                        black(9, 9, 0, 0),
                        black(4, 4, 4, 3),
                        black(3, 7, 4, 0));

        assertThat(game(world).moves()).containsExactly("e4", "Qxe1");
        assertThat(game(world).legalMoves()).contains("Qxe1");
    }

    @Test
    void aRefusalToJoinAndAnotherBoardsNewsLeaveTheGameAlone() {
        var other = new ObjectGuid(0x7A9B4011);

        world.hear(new ChessJoined(other, -1), new ChessOver(other, 1));

        assertThat(game(world).isMyTurn()).isTrue();
    }

    @Test
    void aRetellingGivesTheSameGameEvenWhileAMoveIsUnderWay() {
        world.send(E4).hear(new MoveResult(BOARD, 1), black(4, 6, 4, 4));
        world.send(new OfferStalemate(true), new MovePiece(new Square(6, 0), new Square(5, 2)));
        var copy = TestWorld.worldWith();

        new ChessSubject().retell(world.now(), new RetoldMessages(Item.PLAYER, 0, copy::hear));

        assertThat(game(copy)).isEqualTo(game(world));
        assertThat(game(copy.hear(new MoveResult(BOARD, 1))).moves())
                .containsExactly("e4", "e5", "Nf3");
    }

    private static OpponentTurn black(int fromX, int fromY, int toX, int toY) {
        return new OpponentTurn(
                BOARD,
                1,
                ChessMoveType.FROM_TO,
                Item.STRANGER,
                new Square(fromX, fromY),
                new Square(toX, toY),
                null);
    }

    private static ChessGame game(TestWorld world) {
        return world.player().chess().orElseThrow();
    }
}
