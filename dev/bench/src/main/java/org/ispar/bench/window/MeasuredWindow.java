package org.ispar.bench.window;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.space.Position;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.window.app.NoWindowException;
import org.ispar.window.app.Window;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.StartMode;

/** The real window on a practice server, for the thread that directs a measurement. */
record MeasuredWindow(LoopbackHost host, WindowServices services, FrameMeter meter, Bot bot) {
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Map<String, String> SETTINGS =
            Map.of("shadows", "on", "view-distance", "3", "volume", "0", "frame-cap", "0");

    /** Opens the window on this thread, and closes it when the script has ended on another. */
    static List<Row> run(
            Workbench bench,
            WorldDefinition world,
            Path dats,
            Function<MeasuredWindow, List<Row>> script)
            throws IOException {
        Consumer<String> warnings = System.err::println;
        var folders = UserFolders.under(bench.file("home").toString());
        new SettingsFile(folders.settings().resolve("window.json"), warnings)
                .update(values -> values.putAll(SETTINGS));
        var rows = new CompletableFuture<List<Row>>();
        try (var host =
                        LoopbackHost.start(
                                world, ServerOptions.DEFAULT, 0, LinkConditions.PERFECT);
                var runtime = ClientRuntime.start(folders, warnings)) {
            var options =
                    ConnectOptions.server(
                                    "127.0.0.1:" + host.address().getPort(),
                                    "watcher",
                                    Workbench.PASSWORD)
                            .withCharacter("Watcher")
                            .withDats(dats);
            Window.run(
                    new Window.Setup(runtime, folders, new StartMode.Connect(options), warnings),
                    services -> {
                        var meter = new FrameMeter(services);
                        var _ =
                                rows.completeAsync(
                                                () ->
                                                        script.apply(
                                                                onceInWorld(host, services, meter)),
                                                services.background())
                                        .whenComplete((_, _) -> services.post(services::quit));
                        return meter;
                    });
        } catch (NoWindowException e) {
            return List.of(Row.reported("the window", "not measured: " + e.getMessage()));
        }
        return rows.join();
    }

    <T> T onRenderThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, services::post).join();
    }

    void teleport(Position place) {
        var player = bot.world().player().guid();
        host.call(stage -> {
            stage.teleport(player, place);
            return place;
        });
        awaitArrival(place);
    }

    void awaitArrival(Position place) {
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

    private static MeasuredWindow onceInWorld(
            LoopbackHost host, WindowServices services, FrameMeter meter) {
        var _ = meter.read(1);
        var playing =
                (LiveView)
                        CompletableFuture.supplyAsync(
                                        () -> services.sessions().shownWorld().orElseThrow(),
                                        services::post)
                                .join();
        return new MeasuredWindow(host, services, meter, playing.bot());
    }
}
