package org.ispar.world.player.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessRulesTest {
    /** The "perft" counts by which chess programs are checked, at depths that have no promotion. */
    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR, KQkq, 3, 8902",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R, KQkq, 3, 97862",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8, '', 4, 43238"
    })
    void thereAreAsManyGamesAsChessProgramsCount(
            String ranks, String castling, int depth, long games) {
        assertThat(count(position(ranks, castling), depth)).isEqualTo(games);
    }

    @Test
    void everyLegalMoveIsReadBackFromHowItIsWritten() {
        var random = new Random(5);
        var position = ChessPosition.START;
        for (int ply = 0; ply < 200 && !position.legalMoves().isEmpty(); ply++) {
            var legal = position.legalMoves();
            for (var move : legal) {
                assertThat(ChessNotation.read(position, ChessNotation.write(position, move)))
                        .isEqualTo(move);
            }
            position = position.after(legal.get(random.nextInt(legal.size())));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nf3, Nf3",
        "g1 f3, Nf3",
        "G1-F3, Nf3",
        "0-0-0, O-O-O",
        "e1c1, O-O-O",
        "a8, a8=Q+",
        "a7a8q, a8=Q+",
        "R1a2!?, R1a2",
        "exd5, exd5"
    })
    void aMoveIsReadAsPlayersTypeIt(String typed, String written) {
        var position = position("7k/P7/8/3p4/R3P3/8/8/R3K1N1", "Q");

        assertThat(ChessNotation.write(position, ChessNotation.read(position, typed)))
                .isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Ra2 | 'Ra2' could be R1a2 or R4a2.",
                "d5 | 'd5' is not a legal move.",
                "O-O | 'O-O' is not a legal move.",
                "a8=N | In this game a pawn can become only a queen.",
                "i9 | 'i9' is not a move. Write one as e4, Nf3, exd5, O-O or g1 f3."
            })
    void whatIsNotOneLegalMoveIsRefusedWithTheReason(String typed, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        ChessNotation.read(position("7k/P7/8/3p4/R3P3/8/8/R3K1N1", "Q"), typed))
                .withMessage(reason);
    }

    private static long count(ChessPosition position, int depth) {
        return depth == 1
                ? position.legalMoves().size()
                : position.legalMoves().stream()
                        .mapToLong(move -> count(position.after(move), depth - 1))
                        .sum();
    }

    private static ChessPosition position(String ranks, String castling) {
        var squares = String.join("", List.of(ranks.split("/", -1)).reversed());
        for (int run = 1; run <= 8; run++) {
            squares = squares.replace(String.valueOf(run), ".".repeat(run));
        }
        return new ChessPosition(squares, castling, -1, 0, 0);
    }
}
