package org.ispar.bench.window;

import com.badlogic.gdx.Input;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.bench.window.FrameCosts.Cost;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.space.Position;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.content.StartingKit;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.testdats.BusyTown;
import org.ispar.testdats.OddDats;
import org.ispar.testdats.ParticleHall;
import org.ispar.window.keys.Chord;

/** The real window under the load of retail's busiest places, and with a veteran's spellbook. */
public final class RetailLoad implements Measurement {
    private static final int SPELLS = 3000;
    private static final int FRAMES = 300;
    private static final int ROUNDS = 3;
    private static final int OPENING_FRAMES = 60;

    /** From five landblocks south of the town's middle, to beyond its north edge. */
    private static final float RUN_METRES = 1200;

    @Override
    public List<Row> take(Workbench bench) throws IOException {
        return MeasuredWindow.run(
                bench,
                veteransWorld(),
                OddDats.writeBusy(bench.file("dats")),
                window -> {

                    // Each place comes round again, so that none is measured before its code is
                    // compiled.
                    List<FrameCosts> places = List.of();
                    for (int round = 0; round < ROUNDS; round++) {
                        places =
                                List.of(
                                        standAt(window, Village.START),
                                        standAt(window, BusyTown.SQUARE),
                                        standAt(window, ParticleHall.ENTRANCE));
                    }
                    Workbench.require(
                            places.get(2).last().instances() > 0.95 * ParticleHall.PARTICLES,
                            "the particles are not all in view");
                    return List.of(
                            against(
                                    places.get(0),
                                    places.get(1),
                                    "a town of 2,000 objects, 100 of them animated"),
                            against(places.get(0), places.get(2), "a dungeon with 5,000 particles"),
                            run(window),
                            spellbook(window));
                });
    }

    private static WorldDefinition veteransWorld() {
        var world = WorldFile.builtIn();
        var spells = IntStream.range(0, SPELLS).mapToObj(i -> OddDats.spell(2 * i)).toList();
        return new WorldDefinition(
                world.name(),
                world.templates(),
                world.entries(),
                world.placements(),
                new StartingKit(world.start().position(), world.start().inventory(), spells));
    }

    private static FrameCosts standAt(MeasuredWindow window, Position place) {
        window.teleport(place);
        var _ = window.meter().read(FRAMES);
        return window.meter().read(FRAMES);
    }

    private static Row against(FrameCosts village, FrameCosts place, String name) {
        double usual = village.median(Cost::sceneMillis);
        double millis = place.median(Cost::sceneMillis);
        return Row.judged(
                "the scene of " + name,
                "within 3× the village's",
                "%.2f ms for %,d instances; village %.2f ms for %,d: %.1f×"
                        .formatted(
                                millis,
                                place.last().instances(),
                                usual,
                                village.last().instances(),
                                millis / usual),
                millis <= 3 * usual);
    }

    private static Row run(MeasuredWindow window) {
        var _ = standAt(window, BusyTown.FAR_SOUTH);
        var player = window.bot().world().player().guid();
        window.bot().steer(Set.of(MoveKey.FORWARD)).await();
        var frames =
                window.meter()
                        .read(
                                () -> {},
                                _ ->
                                        window.bot()
                                                        .world()
                                                        .position(player)
                                                        .orElseThrow()
                                                        .distanceTo(BusyTown.FAR_SOUTH)
                                                > RUN_METRES);
        window.bot().stop().await();
        double median = frames.median(Cost::cpuMillis);
        double longest = frames.percentile(Cost::cpuMillis, 100);

        return Row.judged(
                "running 1.2 km through that town",
                "no frame over 4× the median",
                "of %,d frames, median %.2f ms and longest %.2f ms: %.1f×"
                        .formatted(frames.costs().size(), median, longest, longest / median),
                longest <= 4 * median);
    }

    /** It has never been open before. */
    private static Row spellbook(MeasuredWindow window) {
        var _ = standAt(window, Village.START);
        Workbench.require(
                window.bot().world().player().spellbook().size() == SPELLS,
                "the character does not know its spells");
        var services = window.services();

        var frames =
                window.meter()
                        .read(
                                () ->
                                        services.keys()
                                                .press(
                                                        new Chord(
                                                                Input.Keys.F5,
                                                                false,
                                                                false,
                                                                false)),
                                taken -> taken.size() == OPENING_FRAMES);
        Workbench.require(
                window.onRenderThread(
                        () -> services.stage().getRoot().findActor("spellbook") != null),
                "the spellbook did not open");

        double longest = frames.percentile(Cost::cpuMillis, 100);
        double budget = FrameMeter.FRAME_NANOS / 1e6;
        return Row.judged(
                "first opening a spellbook of 3,000 spells",
                "a frame at 60 a second",
                "longest frame %.1f ms of %.1f: %.2f×".formatted(longest, budget, longest / budget),
                longest <= budget);
    }
}
