package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.jspecify.annotations.Nullable;

/** What a swarm's bots have met so far. Any thread may add to it. */
final class Tally {
    /** A server's words may differ each time; past so many kinds they are counted together. */
    private static final int MOST_CAUSES = 50;

    private static final int SIGNIFICANT_DIGITS = 3;

    /** What more logins would only meet again. */
    private static final Set<Reason> HOPELESS =
            Set.of(Reason.UNKNOWN_HOST, Reason.WRONG_DATS, Reason.LOCAL_FAILURE);

    /** So many failures of any cause, with nobody in, show that the rest would fail too. */
    private static final int MOST_FAILURES_AT_FIRST = 3;

    private static final class Series {
        final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
        long failed;

        Report.Latency summary() {
            return new Report.Latency(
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
    private @Nullable String obstacle;
    private int crashed;
    private long resends;
    private boolean closed;

    synchronized void loggedIn(int bot, long nanos) {
        loggedIn.set(bot);
        logins.micros.recordValue(TimeUnit.NANOSECONDS.toMicros(nanos));
    }

    synchronized void loginFailed(ConnectionException failure) {
        if (closed) {
            return;
        }
        logins.failed++;
        count(
                "login: "
                        + (failure.reason() == Reason.REFUSED
                                ? failure.getMessage()
                                : wordsFor(failure.reason())));
        if (failure.reason() == Reason.SERVER_FULL) {
            obstacle =
                    "the server is full. On ACE, raise MaximumAllowedSessions and MaximumAllowedSessionsPerIPAddress in Config.js.";
        } else if (HOPELESS.contains(failure.reason())
                || (failure.reason() == Reason.NO_ANSWER && loggedIn.isEmpty())) {
            obstacle = failure.getMessage();
        } else {
            stopIfNothingWorks(String.valueOf(failure.getMessage()));
        }
    }

    synchronized void dropped(int bot, ConnectionException cause) {
        dropped.set(bot);
        count("dropped: " + wordsFor(cause.reason()));
    }

    synchronized void crashed(String description) {
        crashed++;
        count("bot: " + description);
        stopIfNothingWorks(description);
    }

    synchronized void acted(String action, long nanos, @Nullable Throwable failure) {
        if (closed) {
            return;
        }
        var series = actions.computeIfAbsent(action, _ -> new Series());
        if (failure == null) {
            series.micros.recordValue(TimeUnit.NANOSECONDS.toMicros(nanos));
        } else {
            series.failed++;
            count(
                    action
                            + ": "
                            + (failure instanceof ConnectionException lost
                                    ? wordsFor(lost.reason())
                                    : failure.getMessage()));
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
    synchronized Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    synchronized String brief() {
        return loggedIn()
                + " in, "
                + dropped.cardinality()
                + " dropped, "
                + actions.values().stream().mapToLong(series -> series.micros.getTotalCount()).sum()
                + " actions";
    }

    synchronized Report report(int bots, Duration played) {
        var latencies = new TreeMap<String, Report.Latency>();
        actions.forEach((name, series) -> latencies.put(name, series.summary()));
        return new Report(
                bots,
                loggedIn(),
                dropped.cardinality(),
                crashed,
                resends,
                played,
                logins.summary(),
                latencies,
                new TreeMap<>(causes),
                obstacle());
    }

    private void stopIfNothingWorks(String latest) {
        long failures = logins.failed + crashed;
        if (obstacle == null && loggedIn.isEmpty() && failures >= MOST_FAILURES_AT_FIRST) {
            obstacle = "the first " + failures + " tries failed. The last: " + latest;
        }
    }

    private void count(String cause) {
        causes.merge(
                causes.size() < MOST_CAUSES || causes.containsKey(cause) ? cause : "other causes",
                1L,
                Long::sum);
    }

    private static String wordsFor(Reason reason) {
        return reason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
