package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.jspecify.annotations.Nullable;

/** What a swarm's bots have met so far. Any thread may add to it. */
final class SwarmCounters {
    /** A server's words may differ each time; past so many causes they are counted together. */
    private static final int MOST_CAUSES = 50;

    private static final int SIGNIFICANT_DIGITS = 3;

    private static final class Series {
        final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
        long failed;

        SwarmReport.Latency summary() {
            return new SwarmReport.Latency(
                    micros.getTotalCount() + failed,
                    failed,
                    millisAt(50),
                    millisAt(90),
                    millisAt(99),
                    millisAt(100));
        }

        private double millisAt(double percentile) {
            return micros.getValueAtPercentile(percentile) / 1000.0;
        }
    }

    private final BitSet loggedIn = new BitSet();
    private final BitSet dropped = new BitSet();
    private final Series logins = new Series();
    private final Map<String, Series> actions = new TreeMap<>();
    private final Map<String, Long> causes = new TreeMap<>();
    private final LoginLimiter loginLimiter = new LoginLimiter();
    private int crashed;
    private long resends;
    private boolean closed;

    synchronized void loggedIn(int bot, long nanos) {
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
        dropped.set(bot);
        count("dropped", reason);
    }

    synchronized void crashed(String description) {
        crashed++;
        count("bot", description);
        loginLimiter.failed(description);
    }

    synchronized void acted(String action, long nanos, @Nullable Throwable failure) {
        if (closed) {
            return;
        }
        var series = actions.computeIfAbsent(action, _ -> new Series());
        if (failure == null) {
            series.micros.recordValue(TimeUnit.NANOSECONDS.toMicros(nanos));
            return;
        }
        series.failed++;
        if (failure instanceof ConnectionException lost) {
            count(action, lost.reason());
        } else {
            count(action, String.valueOf(failure.getMessage()));
        }
    }

    synchronized void resent(long packets) {
        resends += packets;
    }

    /** The swarm is ending, and what that cuts short is no failure. */
    synchronized void close() {
        closed = true;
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
                + actions.values().stream().mapToLong(series -> series.micros.getTotalCount()).sum()
                + " actions";
    }

    synchronized SwarmReport report(int bots, Duration ramp, Duration played) {
        var latencies = new TreeMap<String, SwarmReport.Latency>();
        actions.forEach((name, series) -> latencies.put(name, series.summary()));
        return new SwarmReport(
                bots,
                loggedIn(),
                dropped.cardinality(),
                crashed,
                resends,
                ramp,
                played,
                logins.summary(),
                latencies,
                new TreeMap<>(causes),
                stopReason());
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
