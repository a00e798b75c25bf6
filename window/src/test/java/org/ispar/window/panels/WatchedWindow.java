package org.ispar.window.panels;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.ConnectOptions;
import org.ispar.client.home.UserFolders;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.window.app.Window;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.window.sessions.StartMode;
import org.ispar.world.WorldSnapshot;

/**
 * The real window as a program, for a test in another process. Beside playing, it keeps a file that
 * says where its named actors and the things in the scene are, so that the test knows where to
 * point.
 */
public final class WatchedWindow implements Overlay {
    private final WindowServices services;
    private final Panels panels;
    private final Path report;
    private long frames;

    private WatchedWindow(WindowServices services, Path report) {
        this.services = services;
        this.panels = new Panels(services);
        this.report = report;
    }

    /** Takes a home folder and the report's file, and starts at the start screen. */
    public static void main(String[] arguments) throws Exception {
        var folders = UserFolders.under(arguments[0]);
        var start = new StartMode.Ask(ConnectOptions.practice());
        try (var runtime = ClientRuntime.startForPlayer(folders, System.err::println)) {
            Window.run(
                    new Window.Setup(runtime, folders, start, System.err::println),
                    services -> new WatchedWindow(services, Path.of(arguments[1])));
        }
    }

    @Override
    public void show(ShownWorld shownWorld) {
        panels.show(shownWorld);
        WireProbe.attach(shownWorld, report);
    }

    @Override
    public void resize() {
        panels.resize();
    }

    @Override
    public void notice(String text) {
        panels.notice(text);
    }

    @Override
    public void dispose() {
        panels.dispose();
    }

    @Override
    public void update(float seconds) {
        panels.update(seconds);
        var lines = new ArrayList<String>();
        lines.add("frame\t" + ++frames + "\t0");
        if (services.stage().getKeyboardFocus() != null) {
            lines.add("typing\t0\t0");
        }
        list(services.stage().getRoot(), "", lines);
        for (var thing : services.world().map(WorldSnapshot::objects).orElse(List.of())) {
            services.picking()
                    .spotOf(thing.guid(), 0.5f)
                    .ifPresent(spot ->
                            lines.add(
                                    line(
                                            "scene/" + thing.guid(),
                                            new Vector2(spot.x(), spot.y()))));
        }
        try {
            Files.move(
                    Files.write(report.resolveSibling("next"), lines),
                    report,
                    StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each as its panel's name and its own. */
    private void list(Actor actor, String panel, List<String> lines) {
        if (actor.getName() != null) {
            lines.add(
                    line(
                            panel + actor.getName().replaceAll("\\s", " "),
                            actor.localToStageCoordinates(
                                    new Vector2(actor.getWidth() / 2, actor.getHeight() / 2))));
        }
        if (actor instanceof Group group) {
            for (int i = 0; i < group.getChildren().size; i++) {
                list(
                        group.getChild(i),
                        panel.isEmpty() && actor.getName() != null ? actor.getName() + "/" : panel,
                        lines);
            }
        }
    }

    private String line(String name, Vector2 point) {
        return name
                + "\t"
                + Math.round(point.x * services.scale())
                + "\t"
                + Math.round((services.stage().getHeight() - point.y) * services.scale());
    }
}
