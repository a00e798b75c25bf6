package org.ispar.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ispar.bench.dat.DatOpening;
import org.ispar.bench.dat.DatVerification;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Workbench;
import org.ispar.bench.hunt.HunterLoad;
import org.ispar.bench.hunt.VerdictSpeed;
import org.ispar.bench.replay.DecodeSpeed;
import org.ispar.bench.replay.FolderSpeed;
import org.ispar.bench.replay.ReplaySpeed;
import org.ispar.bench.routes.RouteCost;
import org.ispar.bench.session.ActionRoundTrip;
import org.ispar.bench.session.SessionMemory;
import org.ispar.bench.session.StartUp;
import org.ispar.bench.session.SwarmLoad;
import org.ispar.bench.session.VillageLoad;
import org.ispar.bench.window.CrowdedWindow;
import org.ispar.bench.window.RetailLoad;
import org.ispar.bench.window.VeteranPanels;
import org.ispar.bench.world.Scaling;

/**
 * Runs the measurements that are named, or all of them, and prints the table of
 * docs/performance.md.
 */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        var all = measurements();
        var chosen = names.length == 0 ? List.copyOf(all.keySet()) : List.of(names);
        if (!all.keySet().containsAll(chosen)) {
            System.err.println(
                    "usage: dev/bench/run [" + String.join(" | ", all.keySet()) + "]...");
            System.exit(2);
        }
        System.out.println("| work | bar | measured | holds |\n|---|---|---|---|");
        for (var name : chosen) {
            try (var bench = new Workbench()) {
                Objects.requireNonNull(all.get(name)).take(bench).forEach(System.out::println);
            }
        }
    }

    private static Map<String, Measurement> measurements() {
        var all = new LinkedHashMap<String, Measurement>();
        all.put("replay", new ReplaySpeed());
        all.put("folder", new FolderSpeed());
        all.put("decode", new DecodeSpeed());
        all.put("swarm", new SwarmLoad());
        all.put("village", new VillageLoad());
        all.put("hunt", new HunterLoad());
        all.put("verdict", new VerdictSpeed());
        all.put("memory", new SessionMemory());
        all.put("round-trip", new ActionRoundTrip());
        all.put("scale", new Scaling());
        all.put("start", new StartUp());
        all.put("dat", new DatOpening());
        all.put("verify", new DatVerification());
        all.put("routes", new RouteCost());
        all.put("window", new CrowdedWindow());
        all.put("retail-load", new RetailLoad());
        all.put("veteran", new VeteranPanels());
        return all;
    }
}
