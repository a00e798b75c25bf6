package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpectCommandsTest {
    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot ann = world.connect(ConnectOptions.practice().withAccount("ann"));
    private final Interpreter console = new Interpreter(ann, BuiltIns.topics());

    @BeforeEach
    void addThem() {
        ExpectCommands.addTo(console);
    }

    @Test
    void chatCountsFromTheStartOfTheLastCommand() {
        passes("say one", "wait 1", "expect chat ONE within 0", "expect chat You say, \"one");
        passes("say from within the cave", "expect chat from within the cave");

        assertThat(error("expect chat one"))
                .isEqualTo(
                        "Expected chat with 'one' within 10 s, but the latest lines were:\n  You say, \"from within the cave\"");
    }

    @Test
    void chatIsWaitedForUntilTheTimeoutAndNoLonger() {
        var bob = world.connect(ConnectOptions.practice().withAccount("bob"));
        world.schedule(Duration.ofSeconds(20), () -> bob.tell("Ann", "late"));

        assertThat(error("expect chat late within 19.5")).contains("within 19.5 s");
        passes("expect chat Bob tells you within 1");
    }

    @Test
    void aCountIsExactOverAllPacksAndOnlyAWholeNameCounts() {
        world.schedule(Duration.ofSeconds(3), () -> world.give(ann, "Bread", 2));

        passes(
                "expect carried bread 3",
                "expect carried Bread 5",
                "expect carried Yew Bow",
                "expect not carried Iron Dagger");
        assertThat(error("expect carried Bread 4")).endsWith("but you carry 5.");
        assertThat(error("expect not carried Bread")).endsWith("but you carry 5.");
        assertThat(error("expect carried bow")).endsWith("Give the whole name: Yew Bow.");
    }

    @Test
    void whatIsCarriedIsNotInSight() {
        passes(
                "expect seen Iron Dagger",
                "expect not seen Iron Dagger radius 1",
                "get dagger",
                "expect not seen Iron Dagger");
        assertThat(error("expect seen Iron Dagger")).endsWith("none is in sight.");
        assertThat(error("expect not seen Lifestone")).endsWith("m away.");
    }

    @Test
    void aPlaceIsCoordinatesACellOrAThing() {
        passes(
                "expect at 42.4N 33.6E",
                "expect at 0xA9B40024 96 83 20",
                "expect at Lifestone radius 15 within 0");
        assertThat(error("expect at 42.1N 33.6E")).contains("m away. You are at 42.4N, 33.6E");
        assertThat(error("expect at 0xA9B40024 96 83 20 radius 2")).contains("3.0 m away");
        assertThat(error("expect at Lifestone")).contains("m away");
    }

    @Test
    void onlyTheServersRefusalIsOne() {
        passes(
                "expect refusal get Huge Ingot",
                "expect refusal get Huge Ingot saying too encumbered within 30",
                "expect chat encumbered");
        assertThat(console.run("expect", List.of("refusal", "tell", "Old Bob", "hi")))
                .isInstanceOf(Outcome.Done.class);
        assertThat(error("expect refusal get Huge Ingot saying too hot"))
                .contains("but it was: You are too encumbered");
        assertThat(error("expect refusal get moon")).contains("failed otherwise: Nothing here");
        assertThat(error("expect refusal say hello")).endsWith("the command worked.");
    }

    @Test
    void nothingHoldsWithNoCharacterInTheWorld() {
        passes("log-off");

        assertThat(error("expect not carried Bread")).endsWith("no character is in the world.");
    }

    @Test
    void aMistypedExpectationFails() {
        assertThat(
                        List.of(
                                "expect",
                                "expect luck",
                                "expect chat",
                                "expect carried",
                                "expect not seen",
                                "expect at",
                                "expect refusal"))
                .allSatisfy(line -> assertThat(error(line)).startsWith("usage:"));
        assertThat(error("expect not carried Bread within 5s")).contains("must be a number");
        assertThat(error("expect not carried Bread within soon")).contains("must be a number");
        assertThat(error("expect not carried Bread 3")).startsWith("usage:");
    }

    private void passes(String... lines) {
        for (var line : lines) {
            assertThat(console.run(line)).isInstanceOf(Outcome.Done.class);
        }
    }

    private String error(String line) {
        return ((Outcome.Failed) console.run(line)).error();
    }
}
