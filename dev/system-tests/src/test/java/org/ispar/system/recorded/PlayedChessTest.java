package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.commands.news.News;
import org.ispar.world.events.ChessChanged;
import org.ispar.world.player.ChessGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three games that white played on ACE: one called off, one drawn and one lost. */
class PlayedChessTest {
    private Path dats;

    @BeforeEach
    void writeTheLand(@TempDir Path folder) throws IOException {
        dats = FlatLand.write(folder, Map.of());
    }

    @Test
    void eachGameEndsAsItDidOnAce() {
        try (var console = new PlayedConsole("chess", dats)) {
            var news = new ArrayList<String>();
            console.ace()
                    .bot()
                    .on(
                            ChessChanged.class,
                            change ->
                                    news.add(
                                            News.of(change)
                                                    .orElseThrow()
                                                    .text()
                                                    .getFirst()
                                                    .text()));

            callOff(console);
            draw(console);
            lose(console);

            assertThat(news)
                    .containsSubsequence(
                            "You play white. The game has yet to start.",
                            "The game is called off.",
                            "The game of chess begins. It is your move.",
                            "You play exd6. It is your opponent's move.",
                            "Your opponent plays O-O. It is your move.",
                            "The offer of a stalemate is taken back. It is your move.",
                            "It is your move. Your opponent offers a stalemate.",
                            "The game is drawn.",
                            "Your opponent plays Qh4#. You are checkmated. To end the game: chess resign",
                            "You have lost the game.");
        }
    }

    @Test
    void aThirdPlayerIsTurnedAway() {
        try (var console = new PlayedConsole("chess-full", dats)) {
            assertThat(console.fails("chess join"))
                    .isEqualTo("Both sides of that board are taken.");
            assertThat(console.ace().bot().world().player().chess()).isEmpty();
        }
    }

    private static void callOff(PlayedConsole console) {
        console.type("chess join");
        assertThat(console.fails("chess move e4")).startsWith("The game has not started");
        console.type("chess resign");
        assertThat(console.fails("chess resign")).isEqualTo("The game is over.");
    }

    /** With a capture en passant, a promotion, and black's castling. */
    private static void draw(PlayedConsole console) {
        console.type("chess join");
        assertThat(console.fails("chess join")).startsWith("You are in a game already");
        var chess = console.ace().next().chess();
        var first = chess.move("e4");
        assertThatThrownBy(chess.move("d4")::await)
                .hasMessage("Your last move is still under way.");
        assertThat(first.await().moves()).containsExactly("e4");
        assertThatThrownBy(chess.move("d4")::await).hasMessage("It is not your turn.");
        Stream.of("e4 e5", "exd6", "dxc7", "c7-b8")
                .forEach(move -> console.type("chess move " + move));
        assertThat(console.type("chess"))
                .isEqualTo(
                        """
                        8  r Q b q . r k .
                        7  p p . . b p p p
                        6  . . . . p n . .
                        5  . . . . . . . .
                        4  . . . . . . . .
                        3  . . . . . . . .
                        2  P P P P . P P P
                        1  R N B Q K B N R
                           a b c d e f g h
                        1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxb8=Q O-O
                        You play white, in capitals. It is your move.\
                        """);
        console.type("chess stalemate");
        console.type("chess stalemate off");
        assertThat(console.ace().next().chess().offerStalemate().await().stage())
                .isEqualTo(ChessGame.Stage.DRAWN);
    }

    private static void lose(PlayedConsole console) {
        console.type("chess join");
        console.type("chess move f3");
        console.type("chess move g4");
        assertThat(console.fails("chess move a3"))
                .isEqualTo("You are checkmated, and can only resign.");
        console.type("chess resign");
        console.ace().next();
    }
}
