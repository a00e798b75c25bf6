package org.ispar.system.overlap;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Actions of every kind overlap, are cancelled, replaced and timed out, on links that delay and
 * lose. Whatever each then reports must be what the server did.
 */
class OverlappingActionsTest {
    private static final int ROUNDS = 60;
    private static final Duration UNTIL_QUIET = Duration.ofSeconds(25);

    /** One trial under way. */
    private record Run<T>(String kind, Trial<T> trial, Action<T> action) {}

    private final Map<String, Integer> endings = new TreeMap<>();
    private final List<String> wrong = new ArrayList<>();

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("ispar.overlap.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noResultIsWrong(long seed) {
        var random = new Random(seed);
        try (var world = PracticeWorld.start(seed)) {
            var trials = new ActionTrials(world);
            for (int round = 0; round < ROUNDS && wrong.isEmpty(); round++) {
                trials.tidy();
                play(world, trials, random, round);
                assertThat(world.differences(trials.bot())).isEmpty();
            }
        }

        assertThat(wrong).isEmpty();
        assertThat(endings).containsKeys("done", "REFUSED", "CANCELLED", "TIMED_OUT");
        assertThat(endings.get("done")).isGreaterThan(ROUNDS * 2);
    }

    private void play(PracticeWorld world, ActionTrials trials, Random random, int round) {
        var kinds = new ArrayList<>(trials.kinds());
        Collections.shuffle(kinds, random);
        var chosen = new LinkedHashMap<String, Trial<?>>();
        kinds.subList(0, 8).forEach(kind -> chosen.put(kind, trials.prepare(kind)));
        int roundTripMillis = List.of(10, 200, 650, 1000).get(random.nextInt(4));
        double loss = List.of(0.0, 0.03, 0.15).get(random.nextInt(3));
        boolean isBlackedOut = round % 6 == 5;
        world.setRoundTrip(Duration.ofMillis(roundTripMillis));
        world.setLoss(isBlackedOut ? 0 : loss);
        if (isBlackedOut) {
            world.schedule(
                    millis(random, 2000),
                    () -> world.blackOut(Duration.ofSeconds(random.nextInt(10, 45))));
        }

        var runs = new ArrayList<Run<?>>();
        var story =
                new StringBuilder(
                        "round %d, %d ms, loss %s, blackout %s:"
                                .formatted(round, roundTripMillis, loss, isBlackedOut));
        chosen.forEach((kind, trial) -> {
            var run = start(kind, trial);
            runs.add(run);
            story.append(" ")
                    .append(kind)
                    .append(disturb(world, run.action(), random, roundTripMillis))
                    .append(";");
            world.advance(millis(random, 500));
        });
        runs.forEach(run -> run.action().succeeds());
        if (isBlackedOut) {
            // The actions may all have ended before it began, or before its silence shows.
            world.advance(Duration.ofSeconds(4));
        }
        world.setLoss(0);
        world.setRoundTrip(Duration.ZERO);
        trials.bot().waitUntil(_ -> trials.bot().silence().toSeconds() < 1, Duration.ofMinutes(1));
        world.advance(UNTIL_QUIET);

        runs.forEach(run ->
                mistakeIn(run, isBlackedOut || loss > 0)
                        .ifPresent(mistake ->
                                wrong.add(run.kind() + " " + mistake + " (" + story + ")")));
    }

    private static <T> Run<T> start(String kind, Trial<T> trial) {
        return new Run<>(kind, trial, trial.start().get());
    }

    private static String disturb(
            PracticeWorld world, Action<?> action, Random random, int roundTripMillis) {
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> {
                var delay = millis(random, 500 + 2 * roundTripMillis);
                world.schedule(delay, action::cancel);
                return " cancelled after " + delay.toMillis();
            }
            case 3 -> {
                action.next();
                return " next";
            }
            case 4 -> {
                action.instead();
                return " instead";
            }
            default -> {
                return "";
            }
        }
    }

    private <T> Optional<String> mistakeIn(Run<T> run, boolean mayTimeOut) {
        var trial = run.trial();
        try {
            var result = run.action().await();
            endings.merge("done", 1, Integer::sum);
            if (!trial.wasDone().getAsBoolean()) {
                return Optional.of("succeeded, and was not done");
            }
            return trial.isRight().test(result) ? Optional.empty() : Optional.of("gave " + result);
        } catch (ActionException failure) {
            endings.merge(failure.reason().name(), 1, Integer::sum);
            boolean isRight =
                    switch (failure.reason()) {
                        case CANCELLED -> true;
                        case TIMED_OUT -> mayTimeOut;
                        case REFUSED, IMPOSSIBLE ->
                                trial.refusal() != null
                                        && Pattern.compile(trial.refusal())
                                                .matcher(failure.getMessage())
                                                .find()
                                        && !trial.wasDone().getAsBoolean();
                    };
            return isRight
                    ? Optional.empty()
                    : Optional.of(failure.reason() + ": " + failure.getMessage());
        }
    }

    private static Duration millis(Random random, int most) {
        return Duration.ofMillis(random.nextInt(most));
    }
}
