package org.ispar.bench.window;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.window.app.NoWindowException;
import org.ispar.window.app.Window;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.StartMode;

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
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** At the edge of an empty field, looking into it. */
    private static final Position LOOKOUT = Village.at(48, 16, 0);

    private static final Vector3 WITHIN_REACH = new Vector3(1.5f, 0, 0);

    /** One run, from the thread that directs it. */
    private record Run(LoopbackHost host, WindowServices services, FrameMeter meter, LiveBot bot) {
        List<Row> crowd() {
            teleport(LOOKOUT);
            var placed = new ArrayList<>(place(0, FEW));
            var _ = meter.read(2 * FRAMES);
            var few = meter.read(FRAMES);
            placed.addAll(place(FEW, MANY));
            var _ = meter.read(2 * FRAMES);
            var many = meter.read(FRAMES);
            long inView =
                    CompletableFuture.supplyAsync(
                                    () ->
                                            placed.stream()
                                                    .filter(guid ->
                                                            services.picking()
                                                                    .spotOf(guid, 0)
                                                                    .isPresent())
                                                    .count(),
                                    services::post)
                            .join();
            Workbench.require(inView == MANY, "only " + inView + " creatures are in view");
            placed.forEach(guid -> host.call(stage -> remove(stage, guid)));
            Workbench.require(
                    bot.waitUntil(world -> world.object(placed.getLast()).isEmpty(), PATIENCE),
                    "the crowd stays");
            return List.of(
                    Row.judged(
                            "update and submit a frame, 50 and 500 creatures",
                            "at most 10× the time",
                            "%.2f ms and %.2f ms of CPU: %.1f×"
                                    .formatted(
                                            few.cpuMillis(),
                                            many.cpuMillis(),
                                            many.cpuMillis() / few.cpuMillis()),
                            many.cpuMillis() <= 10 * few.cpuMillis()),
                    Row.judged(
                            "draw calls, 50 and 500 creatures",
                            "not with the creatures",
                            few.drawCalls() + " and " + many.drawCalls(),
                            many.drawCalls() <= 1.05 * few.drawCalls()),
                    Row.judged(
                            "allocation in a frame, 500 creatures",
                            "under 16 KiB",
                            "%.1f KiB, at %d frames a second"
                                    .formatted(many.bytes() / 1024, many.framesPerSecond()),
                            many.bytes() < BYTES_BAR));
        }

        Row travel() {
            services.settings().update(values -> values.put("frame-cap", "0"));
            services.post(services::rescale);
            teleport(Village.START);
            // A short tour first, so that both readings follow the same last steps.
            var before = afterTrips(2);
            var after = afterTrips(TRIPS);
            return Row.judged(
                    "50 portal trips and a reconnection",
                    "back where they began",
                    "GPU objects %d and %d; an uncapped frame %.2f ms and %.2f ms"
                            .formatted(
                                    before.gpuObjects(),
                                    after.gpuObjects(),
                                    before.frameMillis(),
                                    after.frameMillis()),
                    after.gpuObjects() == before.gpuObjects()
                            && after.frameMillis() < 1.25 * before.frameMillis());
        }

        private FrameMeter.Reading afterTrips(int trips) {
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
            awaitArrival(to);
            host.call(stage -> remove(stage, portal));
        }

        private void teleport(Position place) {
            var player = bot.world().player().guid();
            host.call(stage -> {
                stage.teleport(player, place);
                return place;
            });
            awaitArrival(place);
        }

        private void awaitArrival(Position place) {
            var player = bot.world().player().guid();
            Workbench.require(
                    bot.waitUntil(
                            world ->
                                    world.position(player)
                                            .filter(at -> at.distanceTo(place) < 2)
                                            .isPresent(),
                            PATIENCE),
                    "the player never arrived");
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

    public static void main(String[] arguments) throws IOException {
        try (var bench = new Workbench()) {
            new CrowdedWindow().take(bench).forEach(System.out::println);
        }
    }

    @Override
    public List<Row> take(Workbench bench) throws IOException {
        Consumer<String> warnings = System.err::println;
        var folders = UserFolders.under(bench.file("home").toString());
        new SettingsFile(folders.settings().resolve("window.json"), warnings)
                .update(values ->
                        values.putAll(
                                Map.of("shadows", "on", "view-distance", "3", "volume", "0")));
        var rows = new CompletableFuture<List<Row>>();
        try (var host =
                        LoopbackHost.start(
                                WorldFile.builtIn(),
                                ServerOptions.DEFAULT,
                                0,
                                LinkConditions.PERFECT);
                var runtime = ClientRuntime.start(folders, warnings)) {
            var options =
                    ConnectOptions.server(
                                    "127.0.0.1:" + host.address().getPort(),
                                    "watcher",
                                    Workbench.PASSWORD)
                            .withCharacter("Watcher")
                            .withDats(PracticeDats.ensureBuilt(folders.cache(), _ -> {}));
            Window.run(
                    new Window.Setup(runtime, folders, new StartMode.Connect(options), warnings),
                    services -> {
                        var meter = new FrameMeter(services);
                        var _ =
                                rows.completeAsync(
                                                () -> direct(host, services, meter),
                                                services.background())
                                        .whenComplete((_, _) -> services.post(services::quit));
                        return meter;
                    });
        } catch (NoWindowException e) {
            return List.of(Row.reported("the window", "not measured: " + e.getMessage()));
        }
        return rows.join();
    }

    private static List<Row> direct(LoopbackHost host, WindowServices services, FrameMeter meter) {
        var _ = meter.read(1);
        var playing =
                (LiveView)
                        CompletableFuture.supplyAsync(
                                        () -> services.sessions().shownWorld().orElseThrow(),
                                        services::post)
                                .join();
        var run = new Run(host, services, meter, playing.bot());
        return Stream.concat(run.crowd().stream(), Stream.of(run.travel())).toList();
    }
}
