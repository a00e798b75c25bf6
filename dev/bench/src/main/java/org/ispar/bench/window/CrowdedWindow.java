package org.ispar.bench.window;

import static org.ispar.bench.window.MeasuredWindow.PATIENCE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.bench.window.FrameCosts.Cost;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.worldfile.WorldFile;

/**
 * The real window on a practice server: 50 and then 500 creatures in view, and then 50 portal trips
 * and a reconnection.
 */
public final class CrowdedWindow implements Measurement {
    private static final int FEW = 50;
    private static final int MANY = 500;
    private static final int TRIPS = 50;
    private static final int FRAMES = 300;
    private static final int BYTES_BAR = 16 << 10;

    /** At the edge of an empty field, looking into it. */
    private static final Position LOOKOUT = Village.at(48, 16, 0);

    private static final Vector3 WITHIN_REACH = new Vector3(1.5f, 0, 0);

    /** One run, from the thread that directs it. */
    private static final class Run {
        private final MeasuredWindow window;
        private final LoopbackHost host;
        private final FrameMeter meter;
        private final Bot bot;

        Run(MeasuredWindow window) {
            this.window = window;
            host = window.host();
            meter = window.meter();
            bot = window.bot();
        }

        List<Row> crowd() {
            window.teleport(LOOKOUT);
            var placed = new ArrayList<>(place(0, FEW));
            var _ = meter.read(2 * FRAMES);
            var few = meter.read(FRAMES);
            placed.addAll(place(FEW, MANY));
            var _ = meter.read(2 * FRAMES);
            var many = meter.read(FRAMES);
            long inView =
                    window.onRenderThread(() ->
                            placed.stream()
                                    .filter(guid ->
                                            window.services().picking().spotOf(guid, 0).isPresent())
                                    .count());
            Workbench.require(inView == MANY, "only " + inView + " creatures are in view");
            placed.forEach(guid -> host.call(stage -> remove(stage, guid)));
            Workbench.require(
                    bot.waitUntil(world -> world.object(placed.getLast()).isEmpty(), PATIENCE),
                    "the crowd stays");
            double fewMillis = few.median(Cost::sceneMillis);
            double manyMillis = many.median(Cost::sceneMillis);
            int fewCalls = few.last().drawCalls();
            int manyCalls = many.last().drawCalls();
            return List.of(
                    Row.judged(
                            "update and submit a frame, 50 and 500 creatures",
                            "at most 10× the time",
                            "%.2f ms and %.2f ms of CPU: %.1f×"
                                    .formatted(fewMillis, manyMillis, manyMillis / fewMillis),
                            manyMillis <= 10 * fewMillis),
                    Row.judged(
                            "draw calls, 50 and 500 creatures",
                            "not with the creatures",
                            fewCalls + " and " + manyCalls,
                            manyCalls <= 1.05 * fewCalls),
                    Row.judged(
                            "allocation in a frame, 500 creatures",
                            "under 16 KiB",
                            "%.1f KiB".formatted(many.meanBytes() / 1024),
                            many.meanBytes() < BYTES_BAR));
        }

        Row travel() {
            meter.hurry();
            window.teleport(Village.START);
            // A short tour first, so that both readings follow the same last steps.
            var before = afterTrips(2);
            var after = afterTrips(TRIPS);
            double beforeMillis = before.median(Cost::cpuMillis);
            double afterMillis = after.median(Cost::cpuMillis);
            return Row.judged(
                    "50 portal trips and a reconnection",
                    "back where they began",
                    "GPU objects %d and %d; an uncapped frame %.2f ms and %.2f ms of CPU"
                            .formatted(
                                    before.last().gpuObjects(),
                                    after.last().gpuObjects(),
                                    beforeMillis,
                                    afterMillis),
                    after.last().gpuObjects() == before.last().gpuObjects()
                            && afterMillis < 1.25 * beforeMillis);
        }

        private FrameCosts afterTrips(int trips) {
            for (int i = 0; i < trips; i++) {
                if (i % 2 == 0) {
                    takePortal("Portal to the Dungeon", Village.START, Dungeon.ARRIVAL);
                } else {
                    takePortal("Portal to the Village", Dungeon.ARRIVAL, Village.START);
                }
                var _ = meter.read(3);
            }
            bot.reconnect().await();
            var _ = meter.read(10 * FRAMES);
            return meter.read(10 * FRAMES);
        }

        /** The portal is put within reach, so that a trip needs no walk. */
        private void takePortal(String name, Position from, Position to) {
            var portal = host.call(stage -> stage.place(name, from.movedBy(WITHIN_REACH)));
            Workbench.require(
                    bot.waitUntil(world -> world.object(portal).isPresent(), PATIENCE),
                    "the portal is late");
            bot.use(bot.world().object(portal).orElseThrow()).await();
            window.awaitArrival(to);
            host.call(stage -> remove(stage, portal));
        }

        /** Rats that stroll, and people that stand and breathe. */
        private List<ObjectGuid> place(int from, int to) {
            var placed =
                    IntStream.range(from, to)
                            .mapToObj(i ->
                                    host.call(stage ->
                                            stage.place(
                                                    i % 2 == 0 ? "Field Rat" : "Mara the Grocer",
                                                    Village.at(
                                                            36 + i * 7 % 25,
                                                            36 + i * 11 % 29,
                                                            i * 37 % 360),
                                                    3)))
                            .toList();
            Workbench.require(
                    bot.waitUntil(world -> world.object(placed.getLast()).isPresent(), PATIENCE),
                    "the crowd is late");
            return placed;
        }

        private static ObjectGuid remove(WorldControl stage, ObjectGuid guid) {
            stage.remove(guid);
            return guid;
        }
    }

    @Override
    public List<Row> take(Workbench bench) throws IOException {
        return MeasuredWindow.run(
                bench,
                WorldFile.builtIn(),
                PracticeDats.ensureBuilt(bench.file("cache"), _ -> {}),
                window -> {
                    var run = new Run(window);
                    return Stream.concat(run.crowd().stream(), Stream.of(run.travel())).toList();
                });
    }
}
