package org.ispar.bench.session;

import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** Bots that all see each other, against the practice server in another process. */
public final class VillageLoad implements Measurement {
    private static final int BOTS = 200;
    private static final int SECONDS = 20;
    private static final int CPU_SECONDS = 20;
    private static final int MEGABYTES = 600;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var run = SwarmRun.of(bench, BOTS, SECONDS, "crowd", bench.serve("--village-size", BOTS));
        var cost = run.cost();
        var report = run.report();
        return List.of(
                Row.judged(
                        "%d bots in one village for %d s".formatted(BOTS, SECONDS),
                        "%d s of CPU, %d MB resident".formatted(CPU_SECONDS, MEGABYTES),
                        "%.1f s, %d MB; %d resends"
                                .formatted(
                                        cost.cpuSeconds(),
                                        cost.residentMegabytes(),
                                        report.path("resends").asInt()),
                        cost.cpuSeconds() <= CPU_SECONDS && cost.residentMegabytes() <= MEGABYTES));
    }
}
