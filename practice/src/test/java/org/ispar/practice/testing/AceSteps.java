package org.ispar.practice.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ispar.fixtures.RecordedSession;

/** What the real server answered at each step of a recorded session. */
public record AceSteps(String session) {
    /** The opcodes that came in the moments after the first step of this name. */
    public List<String> answers(String step) {
        for (var each : new RecordedSession(session).truth().get("steps")) {
            if (each.get("step").asString().equals(step)) {
                return each.get("answers").valueStream().map(code -> code.asString()).toList();
            }
        }
        throw new AssertionError("no step '" + step + "' in " + session);
    }

    /**
     * Checks that the answers are ACE's, in ACE's order.
     *
     * @param unrelated opcodes to leave out of both, since the recording has strays of them
     */
    public void check(String step, Answers ours, String... unrelated) {
        var strays = Set.of(unrelated);
        assertThat(ours.codes().stream().filter(code -> !strays.contains(code)).toList())
                .as(step)
                .isEqualTo(answers(step).stream().filter(code -> !strays.contains(code)).toList());
    }

    /** Checks the events alone, which are what a client's actions end on. */
    public void checkEvents(String step, Answers ours, String... unrelated) {
        var strays = Set.of(unrelated);
        Predicate<String> counts = code -> code.startsWith("event") && !strays.contains(code);
        assertThat(ours.codes().stream().filter(counts).toList())
                .as(step)
                .isEqualTo(answers(step).stream().filter(counts).toList());
    }
}
