package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ispar.commands.text.SafeText;
import tools.jackson.core.JsonGenerator;

/**
 * How a swarm went.
 *
 * @param crashed bots whose own code threw
 * @param ramp the time before {@code played}, whose actions are counted too
 * @param stopReason why the ramp stopped early, if it did
 */
record SwarmReport(
        int bots,
        int loggedIn,
        int dropped,
        int crashed,
        long resends,
        Duration ramp,
        Duration played,
        Latency logins,
        Map<String, Latency> actions,
        Map<String, Long> failures,
        Optional<String> stopReason) {
    private static final String ROW = "%-18s %9s %7s %9s %9s %9s %9s";

    /** The times, in milliseconds, are of those that worked. */
    record Latency(long count, long failed, double p50, double p90, double p99, double max) {
        boolean hasTimes() {
            return count > failed;
        }
    }

    /** What makes the run a failure, if anything does. */
    Optional<String> shortfall() {
        if (loggedIn < bots) {
            return Optional.of(
                    (bots - loggedIn)
                            + " of "
                            + bots
                            + " bots never logged in"
                            + stopReason
                                    .map(why -> ": " + why)
                                    .orElse(
                                            failures.isEmpty()
                                                    ? "."
                                                    : "; the report has the causes."));
        }
        return dropped == 0
                ? Optional.empty()
                : Optional.of(
                        dropped + " of " + bots + " bots were dropped; the report has the causes.");
    }

    List<String> table() {
        var lines = new ArrayList<String>();
        lines.add(
                String.format(
                        Locale.ROOT,
                        "%d of %d bots logged in over %.1f s and played for %.1f s more: %d dropped, %d actions (%d failed), %d packets resent.",
                        loggedIn,
                        bots,
                        seconds(ramp),
                        seconds(played),
                        dropped,
                        actionCount(),
                        failedActions(),
                        resends));
        lines.add("");
        lines.add(ROW.formatted("", "count", "failed", "p50 ms", "p90 ms", "p99 ms", "max ms"));
        lines.add(row("login", logins));
        actions.forEach((name, latency) -> lines.add(row(name, latency)));
        if (!failures.isEmpty()) {
            lines.addAll(List.of("", "Failures"));
            failures.forEach((cause, count) ->
                    lines.add(
                            String.format(Locale.ROOT, "%7d  %s", count, SafeText.escape(cause))));
        }
        return lines;
    }

    void writeProperties(JsonGenerator json) {
        json.writeNumberProperty("schema", 1)
                .writeNumberProperty("bots", bots)
                .writeNumberProperty("loggedIn", loggedIn)
                .writeNumberProperty("dropped", dropped)
                .writeNumberProperty("crashed", crashed)
                .writeNumberProperty("actions", actionCount())
                .writeNumberProperty("failedActions", failedActions())
                .writeNumberProperty("resends", resends)
                .writeNumberProperty("rampSeconds", seconds(ramp))
                .writeNumberProperty("seconds", seconds(played));
        write(json, "logins", logins);
        json.writeObjectPropertyStart("latencies");
        actions.forEach((name, latency) -> write(json, name, latency));
        json.writeEndObject().writeObjectPropertyStart("failures");
        failures.forEach((cause, count) -> json.writeNumberProperty(cause, (long) count));
        json.writeEndObject();
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }

    private long actionCount() {
        return actions.values().stream().mapToLong(Latency::count).sum();
    }

    private long failedActions() {
        return actions.values().stream().mapToLong(Latency::failed).sum();
    }

    private static String row(String name, Latency latency) {
        return ROW.formatted(
                name,
                latency.count(),
                latency.failed(),
                millis(latency, latency.p50()),
                millis(latency, latency.p90()),
                millis(latency, latency.p99()),
                millis(latency, latency.max()));
    }

    private static String millis(Latency latency, double value) {
        return latency.hasTimes() ? String.format(Locale.ROOT, "%.2f", value) : "-";
    }

    private static void write(JsonGenerator json, String name, Latency latency) {
        json.writeObjectPropertyStart(name)
                .writeNumberProperty("count", latency.count())
                .writeNumberProperty("failed", latency.failed());
        writeMillis(json, "p50Millis", latency, latency.p50());
        writeMillis(json, "p90Millis", latency, latency.p90());
        writeMillis(json, "p99Millis", latency, latency.p99());
        writeMillis(json, "maxMillis", latency, latency.max());
        json.writeEndObject();
    }

    private static void writeMillis(
            JsonGenerator json, String name, Latency latency, double value) {
        if (latency.hasTimes()) {
            json.writeNumberProperty(name, value);
        } else {
            json.writeNullProperty(name);
        }
    }
}
