package org.ispar.commands.hunting;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.commands.line.CommandException;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.RouteRecorder;
import org.jspecify.annotations.Nullable;

/** Records where a session's character walks. Any thread may use it. */
public final class RouteRecording {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final Bot bot;
    private final AtomicReference<@Nullable RouteRecorder> recorder = new AtomicReference<>();

    RouteRecording(Bot bot) {
        this.bot = bot;
    }

    /** Empty unless it is recording. */
    public Optional<NavRoute> walked() {
        return Optional.ofNullable(recorder.get())
                .map(running -> running.route(NavRoute.Kind.ONCE));
    }

    public void begin() {
        var started = new RouteRecorder();
        started.look(bot.world());
        if (!recorder.compareAndSet(null, started)) {
            throw new CommandException(
                    "A route is being recorded already. Save it, or discard it.");
        }
        Thread.ofVirtual().name("route-recorder").start(() -> watch(started));
    }

    public void discard() {
        recorder.set(null);
    }

    /** Saves it as a new file. If that fails, the recording goes on. */
    NavRoute save(Path file, NavRoute.Kind kind) {
        var running = recorder.get();
        if (running == null) {
            throw new CommandException("No route is being recorded. Begin with route record.");
        }
        running.look(bot.world());
        var route = running.route(kind);
        MacroFiles.saveNew(file, route);
        discard();
        return route;
    }

    private void watch(RouteRecorder started) {
        try {
            while (started.equals(recorder.get())) {
                bot.sleep(BETWEEN_LOOKS);
                started.look(bot.world());
            }
        } catch (ConnectionException _) {
            // What was walked can still be saved.
        }
    }
}
