package org.ispar.cli.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.launch.Launch;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BuiltInBehaviourTest {
    private final PracticeWorld world = PracticeWorld.start();
    private final SwarmCounters counters = new SwarmCounters(() -> 0);

    /** How many actions had been done by the end of each second. */
    private final List<Long> done = new ArrayList<>();

    @AfterEach
    void closeTheWorld() {
        world.close();
    }

    @Test
    void periodsMissedInAStallAreSkipped() {
        var bot = world.connect();
        world.schedule(Duration.ofSeconds(5), () -> world.blackOut(Duration.ofSeconds(12)));

        assertThat(play(bot, 40)).isEqualTo(Reason.CLOSED);

        for (int second = 1; second < done.size(); second++) {
            // The one that stalled, the end of a walk, and the next.
            assertThat(done.get(second) - done.get(second - 1)).isLessThanOrEqualTo(3);
        }
        assertThat(done.getLast()).isGreaterThan(20);
    }

    @Test
    void aBotThatReconnectsPlaysOnAfterADropHasCaughtItsAction() {
        var bot = world.connect(ConnectOptions.practice().withReconnection());
        world.schedule(Duration.ofSeconds(5), () -> world.blackOut(Duration.ofSeconds(70)));

        assertThat(play(bot, 150)).isEqualTo(Reason.CLOSED);

        assertThat(done.getLast() - done.get(130)).isGreaterThan(10);
    }

    @Test
    void aBotThatDoesNotReconnectEndsWithItsConnection() {
        var bot = world.connect();
        world.schedule(Duration.ofSeconds(5), () -> world.blackOut(Duration.ofSeconds(70)));

        assertThat(play(bot, 150)).isEqualTo(Reason.LOST);
    }

    /** Gives what ended it. */
    private Reason play(Bot bot, int seconds) {
        for (int second = 1; second < seconds; second++) {
            world.schedule(Duration.ofSeconds(second), () -> done.add(actionsDone()));
        }
        world.schedule(Duration.ofSeconds(seconds), bot::close);
        var launch = new Launch(ConnectOptions.practice(), _ -> new Timing(counters).of(bot));
        return assertThatExceptionOfType(ConnectionException.class)
                .isThrownBy(() ->
                        launch.call(() -> {
                            new BuiltInBehaviour().play(1);
                            return this;
                        }))
                .actual()
                .reason();
    }

    private long actionsDone() {
        var report = counters.report(1, Duration.ZERO, Duration.ZERO);
        return report.actions() - report.failedActions();
    }
}
