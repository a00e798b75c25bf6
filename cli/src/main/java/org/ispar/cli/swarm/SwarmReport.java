package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.HdrHistogram.Histogram;
import org.ispar.commands.text.SafeText;
import tools.jackson.core.JsonGenerator;

/**
 * How a swarm went.
 *
 * @param crashed bots whose own code threw
 * @param ramp the time before {@code played}, whose actions are counted too
 * @param latencies of the kinds of action that reach the server
 * @param stopReason why the ramp stopped early, if it did
 */
record SwarmReport(
        int bots,
        int loggedIn,
        int dropped,
        int crashed,
        long actions,
        long failedActions,
        long resends,
        Duration ramp,
        Duration played,
        Latency logins,
        Map<String, Latency> latencies,
        Map<String, Long> failures,
        List<Timeline.Entry> timeline,
        Optional<String> stopReason) {
    private static final String ROW = "%-18s %9s %7s %9s %9s %9s %9s";

    /** The times, in milliseconds, are of those that worked. */
    record Latency(long count, long failed, double p50, double p90, double p99, double max) {
        static Latency of(Histogram micros, long failed) {
            return new Latency(
                    micros.getTotalCount() + failed,
                    failed,
                    micros.getValueAtPercentile(50) / 1000.0,
                    micros.getValueAtPercentile(90) / 1000.0,
                    micros.getValueAtPercentile(99) / 1000.0,
                    micros.getValueAtPercentile(100) / 1000.0);
        }

        boolean hasTimes() {
            return count > failed;
        }
    }

    /** What makes the run a failure whatever its thresholds, a sentence each. */
    List<String> shortfalls() {
        var shortfalls = new ArrayList<String>();
        var seeReport = failures.isEmpty() ? "." : "; the report has the causes.";
        if (loggedIn < bots) {
            shortfalls.add(
                    (bots - loggedIn)
                            + " of "
                            + bots
                            + " bots never logged in"
                            + stopReason.map(why -> ": " + why).orElse(seeReport));
        }
        if (dropped > 0) {
            shortfalls.add(dropped + " of " + bots + " bots were dropped" + seeReport);
        }
        if (crashed > 0) {
            shortfalls.add(crashed + " of " + bots + " bots crashed" + seeReport);
        }
        return shortfalls;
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
                        actions,
                        failedActions,
                        resends));
        lines.add("");
        lines.add(ROW.formatted("", "count", "failed", "p50 ms", "p90 ms", "p99 ms", "max ms"));
        lines.add(row("login", logins));
        latencies.forEach((name, latency) -> lines.add(row(name, latency)));
        slowestSecond().ifPresent(sentence -> lines.addAll(List.of("", sentence)));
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
                .writeNumberProperty("actions", actions)
                .writeNumberProperty("failedActions", failedActions)
                .writeNumberProperty("resends", resends)
                .writeNumberProperty("rampSeconds", seconds(ramp))
                .writeNumberProperty("seconds", seconds(played));
        write(json, "logins", logins);
        json.writeObjectPropertyStart("latencies");
        latencies.forEach((name, latency) -> write(json, name, latency));
        json.writeEndObject().writeObjectPropertyStart("failures");
        failures.forEach((cause, count) -> json.writeNumberProperty(cause, (long) count));
        json.writeEndObject().writeArrayPropertyStart("timeline");
        timeline.forEach(entry -> write(json, entry));
        json.writeEndArray();
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }

    private Optional<String> slowestSecond() {
        return timeline.stream()
                .filter(entry -> entry.answered().hasTimes())
                .max(Comparator.comparingDouble(entry -> entry.answered().p99()))
                .map(entry ->
                        "Second %d was the slowest, with a p99 of %s ms; --json has them all."
                                .formatted(
                                        entry.second(),
                                        millis(entry.answered(), entry.answered().p99())));
    }

    private static void write(JsonGenerator json, Timeline.Entry entry) {
        json.writeStartObject()
                .writeNumberProperty("second", entry.second())
                .writeNumberProperty("loggedIn", entry.loggedIn())
                .writeNumberProperty("dropped", entry.dropped())
                .writeNumberProperty("actions", entry.actions())
                .writeNumberProperty("failedActions", entry.failed());
        writePercentiles(json, entry.answered());
        json.writeEndObject();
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
        writePercentiles(json, latency);
        json.writeEndObject();
    }

    private static void writePercentiles(JsonGenerator json, Latency latency) {
        writeMillis(json, "p50Millis", latency, latency.p50());
        writeMillis(json, "p90Millis", latency, latency.p90());
        writeMillis(json, "p99Millis", latency, latency.p99());
        writeMillis(json, "maxMillis", latency, latency.max());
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
