package org.ispar.commands.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.client.Bot;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.text.Line;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter interpreter = new Interpreter(bot, BuiltIns.topics());

    @Test
    void aCommandMayHaveASlashAndAnyCase() {
        assertThat(text("/WHERE")).singleElement().asString().contains("cell 0xA9B4");
    }

    @Test
    void aMistypedCommandSuggestsItsNeighbours() {
        assertThat(text("invetnory"))
                .containsExactly("There is no command 'invetnory'. Did you mean inventory?");
    }

    @Test
    void aCommandThatThrowsFailsAlone() {
        interpreter.add(
                new Topic(
                        "Faulty",
                        new Command(
                                "boom",
                                "Fails.",
                                (_, _) -> {
                                    throw new IllegalStateException("broken");
                                })));

        assertThat(interpreter.run("boom")).isInstanceOf(Outcome.Failed.class);
        assertThat(interpreter.run("where")).isInstanceOf(Outcome.Done.class);
    }

    @Test
    void withNoCharacterInTheWorldNothingIsMadeUp() {
        bot.logOff().await();

        assertThat(List.of("status", "inventory", "where", "get bread"))
                .allSatisfy(line ->
                        assertThat(text(line))
                                .singleElement()
                                .asString()
                                .startsWith("No character is in the world."));
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThat(text("say " + "a".repeat(Interpreter.MAX_LINE_LENGTH)))
                .singleElement()
                .asString()
                .contains("longer than");
    }

    @Test
    void theNearestOfAKindWinsAndAWholeWordBeatsAPartOfOne() {
        world.placeAhead(bot, "Crate", 1);
        world.placeAhead(bot, "Field Rat", 9);
        var near = world.placeAhead(bot, "Field Rat", 6);

        assertThat(Things.any(bot.world(), new Words("RAT", "")).guid()).isEqualTo(near);
        assertThat(Things.any(bot.world(), new Words(near.toString(), "")).guid()).isEqualTo(near);
    }

    @Test
    void theRadarShowsTheLivingAndNotWhatLiesAbout() {
        assertThat(String.join("\n", text("radar")))
                .contains("Field Rat", "Lifestone")
                .doesNotContain("Apple");
    }

    @Test
    void commandsAndNamesOfSeveralWordsAreCompleted() {
        assertThat(Completion.of(interpreter, "/inv"))
                .isEqualTo(new Completion(1, List.of("inventory")));
        assertThat(Completion.of(interpreter, "history bronze s"))
                .isEqualTo(new Completion(8, List.of("Bronze Sword")));
        assertThat(Completion.of(interpreter, "put apple in oak").candidates())
                .containsExactly("Oak Chest");
        assertThat(Completion.of(interpreter, "history groc").candidates())
                .containsExactly("Grocer");
    }

    @Test
    void textFromTheServerCannotActOnATerminal() {
        assertThat(Line.plain("\u001B[2J\u009B\u202Eevil\n").text())
                .isEqualTo("\\u001B[2J\\u009B\\u202Eevil\\n");
    }

    private List<String> text(String line) {
        return interpreter.run(line).text().stream().map(Line::text).toList();
    }
}
