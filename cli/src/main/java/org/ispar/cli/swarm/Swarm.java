package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.ispar.cli.connect.Connector;
import org.ispar.cli.io.Progress;
import org.ispar.cli.io.Streams;
import org.ispar.client.ConnectOptions;

/** Ramps the bots up, lets them play, and takes them down. */
final class Swarm {
    private static final Duration TICK = Duration.ofMillis(100);

    /** Logins that have not ended yet. A server that slows down slows the ramp with it. */
    private static final int MOST_LOGGING_IN = 50;

    /** The options' account is the prefix of the bots' accounts. */
    record Plan(
            ConnectOptions options,
            int bots,
            double loginsASecond,
            Duration playTime,
            Thresholds thresholds) {}

    private final Connector connector;
    private final Plan plan;
    private final Behaviour behaviour;
    private final Streams streams;
    private final SwarmCounters counters = new SwarmCounters(System::nanoTime);
    private final List<SwarmBot> members = new ArrayList<>();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch reported = new CountDownLatch(1);

    Swarm(Connector connector, Plan plan, Behaviour behaviour, Streams streams) {
        this.connector = connector;
        this.plan = plan;
        this.behaviour = behaviour;
        this.streams = streams;
    }

    /** Runs to the end, and gives the exit code. */
    int run(Consumer<SwarmReport> reporter) throws InterruptedException {
        try {
            var report = runBots();
            reporter.accept(report);
            var faults = new ArrayList<>(report.shortfalls());
            faults.addAll(plan.thresholds().passedBy(report));
            faults.forEach(streams::error);
            return faults.isEmpty() ? 0 : 1;
        } finally {
            reported.countDown();
        }
    }

    /** For Ctrl-C: the bots log off, and the report covers the time so far. */
    void stopAndAwaitReport() {
        stopping.countDown();
        try {
            reported.await();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private SwarmReport runBots() throws InterruptedException {
        var releaseRecording = connector.runtime().holdRecording(plan.options());
        try {
            long startNanos = System.nanoTime();
            rampUp();
            var ramp = Duration.ofNanos(System.nanoTime() - startNanos);
            play();
            var played = Duration.ofNanos(System.nanoTime() - startNanos).minus(ramp);
            counters.close();
            try (var closers = Executors.newVirtualThreadPerTaskExecutor()) {
                members.forEach(member -> closers.execute(member::end));
            }
            return counters.report(plan.bots(), ramp, played);
        } finally {
            releaseRecording.run();
        }
    }

    private void rampUp() throws InterruptedException {
        var gap =
                Duration.ofNanos(
                        Math.round(Duration.ofSeconds(1).toNanos() / plan.loginsASecond()));
        try (var progress = new Progress(streams, "Logging in")) {
            while (members.size() < plan.bots()
                    && counters.stopReason().isEmpty()
                    && !isStopping()) {
                // The first login goes alone: if it can't work, there is no need to fail a thousand
                // times.
                if (loggingIn() < (counters.loggedIn() == 0 ? 1 : MOST_LOGGING_IN)
                        && counters.stopReason().isEmpty()) {
                    members.add(
                            SwarmBot.start(
                                    members.size() + 1,
                                    plan.options(),
                                    connector,
                                    behaviour,
                                    counters));
                }
                progress.update((double) counters.loggedIn() / plan.bots(), counters.brief());
                pause(gap);
            }
            while (loggingIn() > 0 && !isStopping()) {
                pause(TICK);
            }
        }
    }

    private void play() throws InterruptedException {
        long totalNanos = plan.playTime().toNanos();
        long endNanos = System.nanoTime() + totalNanos;
        try (var progress = new Progress(streams, "Playing")) {
            for (long left = totalNanos;
                    left > 0 && !isStopping() && members.stream().anyMatch(SwarmBot::isPlaying);
                    left = endNanos - System.nanoTime()) {
                progress.update(1 - (double) left / totalNanos, counters.brief());
                pause(Duration.ofNanos(Math.min(left, TICK.toNanos())));
            }
        }
    }

    private long loggingIn() {
        return members.stream().filter(SwarmBot::isLoggingIn).count();
    }

    private boolean isStopping() {
        return stopping.getCount() == 0;
    }

    private void pause(Duration time) throws InterruptedException {
        var _ = stopping.await(time.toNanos(), TimeUnit.NANOSECONDS);
    }
}
