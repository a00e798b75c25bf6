package org.ispar.cli.swarm;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.ispar.commands.text.Plural;

/** What a run may not pass, where the user has set it. */
record Thresholds(OptionalDouble p99Millis, OptionalLong failedActions) {
    /** A sentence for each that is passed. */
    List<String> passedBy(SwarmReport report) {
        var passed = new ArrayList<String>();
        if (failedActions.isPresent() && report.failedActions() > failedActions.getAsLong()) {
            passed.add(
                    "%s failed, and --max-failed is %d."
                            .formatted(
                                    Plural.of(report.failedActions(), "action"),
                                    failedActions.getAsLong()));
        }
        p99Millis.ifPresent(most -> passed.addAll(slowerThan(most, report)));
        return passed;
    }

    private static List<String> slowerThan(double mostMillis, SwarmReport report) {
        // A run that measured nothing must not pass for a fast one.
        if (report.latencies().values().stream().noneMatch(SwarmReport.Latency::hasTimes)) {
            return List.of("the server answered no action, so --max-p99 can't be met.");
        }
        return report.latencies().entrySet().stream()
                .filter(action -> action.getValue().p99() > mostMillis)
                .map(action ->
                        "the 99th percentile of %s is %s ms, and --max-p99 is %s."
                                .formatted(
                                        action.getKey(),
                                        plain(action.getValue().p99()),
                                        plain(mostMillis)))
                .toList();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
