package org.ispar.cli.swarm;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** A swarm's counts and latencies, second by second. For one thread at a time. */
final class Timeline {
    private static final long SECOND_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int SIGNIFICANT_DIGITS = 3;

    /**
     * One second, counted from the swarm's start. The bots are those so far, and the actions those
     * that ended in it.
     *
     * @param answered the times of those that the server answered
     */
    record Entry(
            int second,
            int loggedIn,
            int dropped,
            long actions,
            long failed,
            SwarmReport.Latency answered) {}

    private final long startNanos;
    private final List<Entry> entries = new ArrayList<>();
    private final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
    private long actions;
    private long failed;

    Timeline(long startNanos) {
        this.startNanos = startNanos;
    }

    /**
     * Whether the second that is being counted is over, so that it is time for {@link #endSecond}.
     */
    boolean isDue(long nowNanos) {
        return (nowNanos - startNanos) / SECOND_NANOS > entries.size();
    }

    void endSecond(int loggedIn, int dropped) {
        entries.add(current(loggedIn, dropped));
        micros.reset();
        actions = 0;
        failed = 0;
    }

    void acted(boolean hasFailed) {
        actions++;
        failed += hasFailed ? 1 : 0;
    }

    void took(long timeMicros) {
        micros.recordValue(timeMicros);
    }

    /** With the second that is still being counted. */
    List<Entry> entries(int loggedIn, int dropped) {
        return Stream.concat(entries.stream(), Stream.of(current(loggedIn, dropped))).toList();
    }

    private Entry current(int loggedIn, int dropped) {
        return new Entry(
                entries.size(),
                loggedIn,
                dropped,
                actions,
                failed,
                SwarmReport.Latency.of(micros, 0));
    }
}
