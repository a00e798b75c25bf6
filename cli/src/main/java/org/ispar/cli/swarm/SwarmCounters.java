package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;

/** What a swarm's bots have met so far. Any thread may add to it. */
final class SwarmCounters {
    /** A server's words may differ each time; past so many causes they are counted together. */
    private static final int MOST_CAUSES = 50;

    private static final int SIGNIFICANT_DIGITS = 3;

    private static final class Series {
        final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
        long failed;

        boolean reachesServer;

        SwarmReport.Latency summary() {
            return SwarmReport.Latency.of(micros, failed);
        }
    }

    private final BitSet loggedIn = new BitSet();
    private final BitSet dropped = new BitSet();
    private final Series logins = new Series();
    private final Map<String, Series> actions = new TreeMap<>();
    private final Map<String, Long> causes = new TreeMap<>();
    private final LoginLimiter loginLimiter = new LoginLimiter();
    private final LongSupplier clock;
    private final Timeline timeline;
    private long actionCount;
    private int crashed;
    private long resends;
    private volatile boolean closed;

    /** The clock gives nanoseconds, and the timeline begins now. */
    SwarmCounters(LongSupplier clock) {
        this.clock = clock;
        this.timeline = new Timeline(clock.getAsLong());
    }

    synchronized void loggedIn(int bot, long nanos) {
        advance();
        loggedIn.set(bot);
        loginLimiter.loggedIn();
        logins.micros.recordValue(TimeUnit.NANOSECONDS.toMicros(nanos));
    }

    synchronized void loginFailed(ConnectionException failure) {
        if (closed) {
            return;
        }
        logins.failed++;
        if (failure.reason() == Reason.REFUSED) {
            count("login", String.valueOf(failure.getMessage()));
        } else {
            count("login", failure.reason());
        }
        loginLimiter.loginFailed(failure);
    }

    synchronized void dropped(int bot, Reason reason) {
        advance();
        dropped.set(bot);
        count("dropped", reason);
    }

    synchronized void crashed(String description) {
        crashed++;
        count("bot", description);
        loginLimiter.failed(description);
    }

    synchronized void answered(String action, long nanos) {
        long micros = TimeUnit.NANOSECONDS.toMicros(nanos);
        var series = seriesOf(action);
        series.reachesServer = true;
        series.micros.recordValue(micros);
        acted(false);
        timeline.took(micros);
    }

    /**
     * An action that worked without a word from the server, so that its time says nothing of it.
     */
    synchronized void doneAlone() {
        acted(false);
    }

    synchronized void failed(String action, Throwable failure, boolean hasAskedServer) {
        countFailure(action, hasAskedServer);
        if (failure instanceof ConnectionException lost) {
            count(action, lost.reason());
        } else {
            count(action, String.valueOf(failure.getMessage()));
        }
    }

    /** One that was waiting for a dead server when the swarm ended. */
    synchronized void unanswered(String action, boolean hasAskedServer) {
        countFailure(action, hasAskedServer);
        causes.merge(action + ": never answered", 1L, Long::sum);
    }

    synchronized void resent(long packets) {
        resends += packets;
    }

    /** The swarm is ending, and what that cuts short is no failure. */
    synchronized void close() {
        advance();
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    synchronized int loggedIn() {
        return loggedIn.cardinality();
    }

    /** Why no more bots should try to log in. */
    synchronized Optional<String> stopReason() {
        return loginLimiter.stopReason();
    }

    synchronized String brief() {
        return loggedIn()
                + " in, "
                + dropped.cardinality()
                + " dropped, "
                + actionCount
                + " actions";
    }

    synchronized SwarmReport report(int bots, Duration ramp, Duration played) {
        var latencies = new TreeMap<String, SwarmReport.Latency>();
        actions.forEach((name, series) -> {
            if (series.reachesServer) {
                latencies.put(name, series.summary());
            }
        });
        return new SwarmReport(
                bots,
                loggedIn(),
                dropped.cardinality(),
                crashed,
                actionCount,
                actions.values().stream().mapToLong(series -> series.failed).sum(),
                resends,
                ramp,
                played,
                logins.summary(),
                latencies,
                new TreeMap<>(causes),
                timeline.entries(loggedIn(), dropped.cardinality()),
                stopReason());
    }

    private Series seriesOf(String action) {
        return actions.computeIfAbsent(action, _ -> new Series());
    }

    private void countFailure(String action, boolean hasAskedServer) {
        var series = seriesOf(action);
        series.reachesServer |= hasAskedServer;
        series.failed++;
        acted(true);
    }

    private void acted(boolean hasFailed) {
        advance();
        actionCount++;
        timeline.acted(hasFailed);
    }

    /** What only the log-offs bring to light belongs to the last second. */
    private void advance() {
        for (long now = clock.getAsLong(); !closed && timeline.isDue(now); ) {
            timeline.endSecond(loggedIn(), dropped.cardinality());
        }
    }

    private void count(String what, String words) {
        var cause = what + ": " + words;
        causes.merge(
                causes.size() < MOST_CAUSES || causes.containsKey(cause) ? cause : "other causes",
                1L,
                Long::sum);
    }

    /** These are few, and matter most, so free text never crowds them out. */
    private void count(String what, Reason reason) {
        var words = reason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        causes.merge(what + ": " + words, 1L, Long::sum);
    }
}
