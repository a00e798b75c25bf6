package org.ispar.commands.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Words that a program gives one by one are never split again. */
class GivenWordsTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));
    private final Interpreter interpreter = new Interpreter(ann, BuiltIns.topics());

    @Test
    void aKeywordACommaOrAQuoteInsideAWordIsText() {
        var words = words("Key to the City", "to", "\"Bob\", the Old");

        assertThat(words.split("to").before().list()).containsExactly("Key to the City");
        assertThat(words.split("to").after().text()).isEqualTo("\"Bob\", the Old");
        assertThat(words.aroundComma()).isEmpty();
        assertThat(words.betweenCommas()).hasSize(1);
        assertThat(words.after("Key")).isEmpty();
        assertThat(words("Bob", "well,").aroundComma()).isEmpty();
    }

    @Test
    void aCommaAtAWordsEndPartsThings() {
        assertThat(words("Iron Dagger,", "Bread", "2", ",", "Apple").betweenCommas())
                .map(Words::list)
                .containsExactly(List.of("Iron Dagger"), List.of("Bread", "2"), List.of("Apple"));
    }

    @Test
    void aTellGoesToTheFirstWordWhateverTheTextHolds() {
        var bob = world.connect(ConnectOptions.practice().withAccount("bob"));
        var heard =
                bob.expect(
                        ChatHeard.class,
                        chat -> chat.kind() == ChatHeard.Kind.TELL,
                        Duration.ofSeconds(5));

        assertThat(interpreter.run("tell", List.of("Bob Smith", "not for Bob")))
                .isInstanceOf(Outcome.Failed.class);
        assertThat(interpreter.run("t", List.of("Bob", "'Well', hello")))
                .isInstanceOf(Outcome.Done.class);
        assertThat(heard.await().text()).isEqualTo("'Well', hello");
    }

    @Test
    void everyCommandIsReachedByItsNameWholeOrInParts() {
        for (var command : interpreter.commands()) {
            var parts = List.of(command.name().split(" "));
            assertThat(interpreter.table().parse(command.name(), List.of()).command())
                    .isSameAs(command);
            assertThat(
                            interpreter
                                    .table()
                                    .parse(parts.getFirst(), parts.subList(1, parts.size()))
                                    .command())
                    .isSameAs(command);
        }
    }

    @Test
    void anAtSignReachesRetailsCommandsAndThenTheServers() {
        assertThat(interpreter.table().parse("@ls", List.of()).command().name())
                .isEqualTo("lifestone");
        assertThat(interpreter.table().parse("@ci", List.of("Steel Axe")).words().text())
                .isEqualTo("ci Steel Axe");
    }

    private static Words words(String... given) {
        return Words.of(List.of(given), "usage");
    }
}
