package org.ispar.bench.hunt;

import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.capture.Replay;
import org.ispar.client.GameTables;
import org.ispar.fixtures.TestData;
import org.ispar.macro.loot.LootProfile;
import org.ispar.world.WorldSnapshot;

/** The largest real loot profile, with every rule enabled, on the things of a real capture. */
public final class VerdictSpeed implements Measurement {
    private static final int ROUNDS = 41;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var profile = LootProfile.read(TestData.vtank("utl/bop-enabled.utl"));
        var dats = TestData.vtank("dats");
        var tables = GameTables.open(dats);
        WorldSnapshot world;
        try (var replay = Replay.builder(TestData.vtank("loot-a.pcapng")).dats(dats).open()) {
            replay.playToEnd();
            world = replay.sessions().getFirst().world();
        }
        var things = world.inventory();
        var micros = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            long matched =
                    things.stream()
                            .filter(thing -> profile.judge(world, tables, thing).rule().isPresent())
                            .count();
            micros[round] = (System.nanoTime() - start) / 1e3 / things.size();
            Workbench.require(matched > 0, "no rule matched");
        }
        return List.of(
                Row.reported(
                        "a verdict from %,d rules, over %d things"
                                .formatted(profile.rules().size(), things.size()),
                        "%.0f µs; %.0f µs in a cold JVM"
                                .formatted(Workbench.percentile(micros, 50), micros[0])));
    }
}
