package org.ispar.cli.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.client.ConnectionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a CI run relies on: the exit, the thresholds and the timeline. */
class SwarmVerdictTest {
    private static final long SECOND = 1_000_000_000L;
    private static final long MILLI = 1_000_000L;

    @TempDir Path folder;

    @ParameterizedTest
    @CsvSource({
        "--max-failed=1, 0, ''",
        "--max-failed=0, 1, '1 action failed, and --max-failed is 0'",
        "--max-p99=600000, 0, ''",
        "--max-p99=0, 1, the 99th percentile of say",
        "--max-p99=-1, 2, --max-p99 must be",
        "--max-p99=NaN, 2, --max-p99 must be",
        "--max-failed=-1, 2, --max-failed must be"
    })
    void aThresholdThatIsPassedFailsTheRun(String flag, int exit, String error) throws IOException {
        var run = swarm("bot.say(\"Hello\").await(); bot.say(\"\").succeeds();", flag);

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(error);
    }

    @Test
    void aFailureWithinALargerActionCountsOnce() throws IOException {
        var run = swarm("bot.action(() -> bot.say(\"\").await()).succeeds();");

        assertThat(run.jsonLines().getFirst().get("failedActions").asInt()).isEqualTo(1);
    }

    @Test
    void aFailedAssertionIsACrash() throws IOException {
        var run = swarm("throw new AssertionError(\"wrong\");");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.jsonLines().getFirst().get("crashed").asInt()).isEqualTo(1);
    }

    @Test
    void onlyWhatTheServerAnswersHasALatency() throws IOException {
        var run =
                swarm(
                        """
                        bot.steer(Set.of(MoveKey.FORWARD)).await();
                        bot.stop().await();
                        bot.face(90).await();
                        bot.action(() -> bot.say("Hello").await()).await();
                        bot.standing().queryAge().succeeds();
                        bot.logOff().await();
                        """);
        var report = run.jsonLines().getFirst();

        assertThat(report.get("latencies").propertyNames())
                .containsExactlyInAnyOrder("say", "standing.queryAge", "logOff");
        assertThat(report.get("actions").asInt()).isEqualTo(6);
        assertThat(
                        report.get("timeline")
                                .valueStream()
                                .mapToInt(second -> second.get("actions").asInt())
                                .sum())
                .isEqualTo(6);
    }

    @Test
    void aRunThatMeasuredNothingMeetsNoLatency() throws IOException {
        var run = swarm("bot.stop().await();", "--max-p99=1000");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("answered no action");
    }

    @Test
    void theTimelineHasEverySecondAndEndsWithThePlay() {
        var now = new AtomicLong(5 * SECOND);
        var counters = new SwarmCounters(now::get);
        counters.loggedIn(1, MILLI);
        counters.answered("say", MILLI);
        now.addAndGet(2 * SECOND);
        counters.answered("say", 2 * MILLI);
        counters.doneAlone();
        now.addAndGet(SECOND);
        counters.close();
        now.addAndGet(10 * SECOND);
        counters.dropped(1, ConnectionException.Reason.LOST);
        counters.unanswered("say", true);

        assertThat(counters.report(1, Duration.ZERO, Duration.ZERO).timeline())
                .map(each ->
                        "%d: %d dropped, %d actions, %d failed, p99 %s"
                                .formatted(
                                        each.second(),
                                        each.dropped(),
                                        each.actions(),
                                        each.failed(),
                                        each.answered().p99()))
                .containsExactly(
                        "0: 0 dropped, 1 actions, 0 failed, p99 1.0",
                        "1: 0 dropped, 0 actions, 0 failed, p99 0.0",
                        "2: 0 dropped, 2 actions, 0 failed, p99 2.0",
                        "3: 1 dropped, 1 actions, 1 failed, p99 0.0");
    }

    private Invocation swarm(String steps, String... flags) throws IOException {
        var bot =
                Files.writeString(
                        folder.resolve("Steps.java"),
                        "void main() { try (var bot = Ispar.connect()) { " + steps + " } }");
        return Invocation.ispar(
                Stream.concat(Stream.of("swarm", "--bots=1", "--json", bot), Stream.of(flags))
                        .toArray());
    }
}
