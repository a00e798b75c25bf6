package org.ispar.bench.session;

import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** Thousands of bots against the practice server in another process, with every default on. */
public final class SwarmLoad implements Measurement {
    private static final int BOTS = 2000;
    private static final int SECONDS = 60;
    private static final double CORES = 0.6;
    private static final int MEGABYTES = 600;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var run = SwarmRun.of(bench, BOTS, SECONDS, "load", bench.serve());
        var cost = run.cost();
        var report = run.report();
        return List.of(
                Row.judged(
                        "`swarm --bots %d` for %d s, the whole run".formatted(BOTS, SECONDS),
                        "%.1f of a core, %d MB resident".formatted(CORES, MEGABYTES),
                        "%.2f, %d MB; %,d actions, %d failed"
                                .formatted(
                                        cost.cores(),
                                        cost.residentMegabytes(),
                                        report.path("actions").asInt(),
                                        report.path("failedActions").asInt()),
                        cost.cores() <= CORES && cost.residentMegabytes() <= MEGABYTES));
    }
}
