package org.ispar.bench.hunt;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.fixtures.TestData;

/**
 * The practice server in another process: one hunter on the example route, then two in each of many
 * villages.
 */
public final class HunterLoad implements Measurement {
    private static final int SECONDS = 90;
    private static final int HUNTERS = 200;
    private static final int IDLE_PERCENT = 5;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var macro = TestData.projectRoot().resolve("macro/src/main/resources/org/ispar/macro");
        var plan =
                List.of(
                        "--json",
                        "--seconds",
                        SECONDS,
                        "--server",
                        bench.serve("--village-size", 2),
                        "--dats",
                        bench.practiceDats(),
                        "--loot",
                        macro.resolve("loot/practice.utl"));
        var output = bench.file("report.json");

        bench.time(
                bench.ispar(
                        with(
                                plan,
                                "hunt",
                                "--account",
                                "alone",
                                "--character",
                                "Alone",
                                "--route",
                                macro.resolve("route/practice.nav"))),
                output);
        var report = TestData.jsonLines(output).getLast();
        Workbench.require(report.path("kills").asInt() > 0, "the hunter killed nothing");
        double idle =
                100 * report.path("idleSeconds").asDouble() / report.path("seconds").asDouble();

        var cost =
                bench.cost(
                        bench.ispar(
                                with(
                                        plan,
                                        "swarm",
                                        "--hunt",
                                        "--bots",
                                        HUNTERS,
                                        "--account",
                                        "hunter")),
                        output);
        int kills = TestData.json(output).at("/latencies/kill/count").asInt();
        Workbench.require(kills > HUNTERS, "the swarm fought only " + kills + " times");
        return List.of(
                Row.judged(
                        "a hunter's idle time in %d s".formatted(SECONDS),
                        "under " + IDLE_PERCENT + "%",
                        "%.1f%%; %d kills".formatted(idle, report.path("kills").asInt()),
                        idle < IDLE_PERCENT),
                Row.judged(
                        "%d hunters for %d s, the whole run's CPU".formatted(HUNTERS, SECONDS),
                        "under one core",
                        "%.2f of a core, %d MB resident; %,d fights"
                                .formatted(cost.cores(), cost.residentMegabytes(), kills),
                        cost.cores() < 1));
    }

    private static Object[] with(List<?> flags, Object... command) {
        return Stream.concat(Stream.of(command), flags.stream()).toArray();
    }
}
