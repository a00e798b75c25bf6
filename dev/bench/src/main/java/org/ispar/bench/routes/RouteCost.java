package org.ispar.bench.routes;

import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.RouteSearch;
import org.ispar.client.navigation.Traveller;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;

/**
 * Plans the routes of the two retail-shaped dungeons, and compares their CPU time with each other's
 * and with the run.
 */
public final class RouteCost implements Measurement {
    /** Metres a second at a run rate of 2.9. */
    private static final float SPEED = 11.6f;

    private static final int WARM_UPS = 10;
    private static final int ROUNDS = 11;

    private final CollisionCache geometry =
            new CollisionCache(Dats.open(TestData.retailShaped("")));

    /** CPU seconds of one thread, for the metres of the ways that were found. */
    private record Cost(double seconds, double metres) {
        double microsAMetre() {
            return 1e6 * seconds / metres;
        }

        double percentOfTheRun() {
            return 100 * seconds / (metres / SPEED);
        }
    }

    @Override
    public List<Row> take(Workbench bench) {
        double cold = coldSeconds();
        var small = costs("dungeon-600");
        var large = costs("dungeon-4200");
        double smallMicros = total(small).microsAMetre();
        double largeMicros = total(large).microsAMetre();
        double worst =
                Stream.concat(small.stream(), large.stream())
                        .mapToDouble(Cost::percentOfTheRun)
                        .max()
                        .orElseThrow();
        return List.of(
                Row.judged(
                        "a route's CPU time for each metre, among 600 and 4,200 rooms",
                        "within 2×",
                        "%.0f and %.0f µs: %.2f×"
                                .formatted(smallMicros, largeMicros, largeMicros / smallMicros),
                        largeMicros <= 2 * smallMicros),
                Row.judged(
                        "its share of the time that running it takes",
                        "under 1%",
                        "%.2f%% and %.2f%%; the worst route %.2f%%"
                                .formatted(
                                        total(small).percentOfTheRun(),
                                        total(large).percentOfTheRun(),
                                        worst),
                        worst < 1),
                Row.reported(
                        "reading the 4,200 rooms, once for all sessions, in a cold JVM",
                        "%.2f s".formatted(cold)));
    }

    private double coldSeconds() {
        double start = cpuSeconds();
        var _ =
                geometry.block(
                        place(routes("dungeon-4200").getFirst(), "from_cell", "")
                                .cell()
                                .landblock());
        return cpuSeconds() - start;
    }

    /** The median of each route. */
    private List<Cost> costs(String dungeon) {
        var routes = routes(dungeon);
        for (int i = 0; i < WARM_UPS; i++) {
            routes.forEach(this::plan);
        }
        return routes.stream()
                .map(route ->
                        Stream.generate(() -> plan(route))
                                .limit(ROUNDS)
                                .sorted(Comparator.comparingDouble(Cost::seconds))
                                .toList()
                                .get(ROUNDS / 2))
                .toList();
    }

    private Cost plan(Map<String, String> row) {
        var at = place(row, "from_cell", "");
        var goal = place(row, "to_cell", "to_");
        double start = cpuSeconds();
        var search =
                new RouteSearch(
                        geometry,
                        new Traveller(Collider.HUMAN.atSpeed(SPEED), 0),
                        at,
                        Goal.spot(goal),
                        List.of(),
                        RouteSearch.THOROUGH);
        var route = search.advance();
        while (route == null) {
            route = search.advance();
        }
        double seconds = cpuSeconds() - start;
        double metres = 0;
        for (var corner : route.corners()) {
            metres += at.distanceTo(corner);
            at = corner;
        }
        Workbench.require(
                at.distanceTo(goal) < 0.1, "the route " + row.get("route") + " ends at " + at);
        return new Cost(seconds, metres);
    }

    private static List<Map<String, String>> routes(String dungeon) {
        return TestData.rows(TestData.retailShaped("routes.tsv")).stream()
                .filter(row ->
                        row.get("kind").equals(dungeon) && row.get("reachable").equals("yes"))
                .toList();
    }

    private static Cost total(List<Cost> costs) {
        return new Cost(
                costs.stream().mapToDouble(Cost::seconds).sum(),
                costs.stream().mapToDouble(Cost::metres).sum());
    }

    private static Position place(Map<String, String> row, String cell, String prefix) {
        var origin =
                new Vector3(
                        Double.parseDouble(row.get(prefix + "x")),
                        Double.parseDouble(row.get(prefix + "y")),
                        Double.parseDouble(row.get(prefix + "z")));
        return new Position(CellId.parse(row.get(cell)), origin, Quaternion.IDENTITY);
    }

    private static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
