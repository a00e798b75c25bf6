package org.ispar.window.sessions;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.ispar.capture.CaptureException;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.network.Direction;
import org.ispar.capture.replay.CaptureReplay;
import org.ispar.capture.replay.ReplayObserver;
import org.ispar.capture.replay.SessionReplay;
import org.ispar.dat.Dats;
import org.ispar.protocol.message.Decoded;
import org.ispar.world.Event;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.runtime.content.DatContent;
import org.jspecify.annotations.Nullable;

/** Runs a capture into worlds that have the window's ports, and rewinds by starting again. */
final class ReplayRunner implements Closeable, ReplayObserver {
    private static final long HISTORY_BYTES = 4 << 20;

    /** A capture's bytes, from their start each time. */
    @FunctionalInterface
    interface Source {
        InputStream open() throws IOException;
    }

    /** How long a capture is, and when its first character enters the world. */
    record Span(Duration firstEntry, Duration length) {}

    private final Source source;
    private final WorldSetup setup;
    private final SceneBinding sceneBinding;
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
    private final List<ReplayView.SeekListener> seekListeners = new CopyOnWriteArrayList<>();
    private final Map<World, Runnable> effects = new HashMap<>();
    private volatile World shown;
    private @Nullable CaptureFile file;
    private @Nullable CaptureReplay cursor;
    private boolean isSkipping;

    ReplayRunner(Path path, Dats dats, SceneBinding sceneBinding, Consumer<String> warnings) {
        this(() -> Files.newInputStream(path), dats, sceneBinding, warnings);
    }

    ReplayRunner(Source source, Dats dats, SceneBinding sceneBinding, Consumer<String> warnings) {
        this.source = source;
        this.sceneBinding = sceneBinding;
        var plain = WorldSetup.forReplay().withHistory(HISTORY_BYTES).with(Formulas.of(dats));
        this.setup = plain.with(plain.entities().withDats(new DatContent(dats, warnings)));
        this.shown = new World(setup, 0);
    }

    Span survey() throws IOException {
        var entry =
                new ReplayObserver() {
                    long entered = -1;

                    @Override
                    public void onMessage(
                            SessionReplay session,
                            Direction direction,
                            Decoded<?> message,
                            long frame,
                            long nanos) {
                        if (entered < 0 && session.world().snapshot().isInWorld()) {
                            entered = nanos;
                        }
                    }
                };
        try (var whole = new CaptureFile(source.open())) {
            var pass =
                    new CaptureReplay(
                            whole.find(null), () -> new World(WorldSetup.forReplay(), 0), entry);
            pass.advanceTo(Long.MAX_VALUE);
            if (entry.entered < 0) {
                throw new CaptureException("no character is ever in the world in it");
            }
            return new Span(Duration.ofNanos(entry.entered), Duration.ofNanos(pass.nanos()));
        }
    }

    /** Any thread may ask. */
    World world() {
        return shown;
    }

    void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    void listenToSeeks(ReplayView.SeekListener listener) {
        seekListeners.add(listener);
    }

    void skipTo(long nanos) throws IOException {
        isSkipping = true;
        playTo(nanos);
        isSkipping = false;
    }

    void playTo(long nanos) throws IOException {
        World restarted = null;
        if (cursor == null || nanos < cursor.nanos()) {
            close();
            restarted = shown;
            seekListeners.forEach(ReplayView.SeekListener::rewound);
            file = new CaptureFile(source.open());
            cursor = new CaptureReplay(file.find(null), this::newWorld, this);
        }
        cursor.advanceTo(nanos);
        if (shown.equals(restarted)) {
            // Nobody has entered the world yet, and the last pass's is of a later time.
            shown = new World(setup, 0);
        }
    }

    @Override
    public void onMessage(
            SessionReplay session,
            Direction direction,
            Decoded<?> message,
            long frame,
            long nanos) {
        var world = session.world();
        var effect = world.snapshot().isInWorld() ? effects.remove(world) : null;
        if (effect != null) {
            shown = world;
            effect.run();
        }
    }

    @Override
    public void onEnd(SessionReplay session) {
        effects.remove(session.world());
    }

    @Override
    public void close() throws IOException {
        effects.clear();
        if (file != null) {
            file.close();
        }
    }

    private World newWorld() {
        var worldPorts = sceneBinding.newPorts();
        var world = new World(setup.with(worldPorts.attach(setup.entities())), 0);
        effects.put(world, worldPorts::show);
        world.listen(event -> {
            if (!world.equals(shown)) {
                return;
            }
            if (isSkipping) {
                seekListeners.forEach(listener -> listener.skipped(event));
            } else {
                listeners.forEach(listener -> listener.accept(event));
            }
        });
        return world;
    }
}
