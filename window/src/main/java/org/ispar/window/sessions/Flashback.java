package org.ispar.window.sessions;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.ispar.world.runtime.EntitySetup;
import org.jspecify.annotations.Nullable;

/**
 * Replays a live session's last minutes from its flight recorder, while the session goes on. It is
 * for the render thread, and never blocks.
 */
public final class Flashback {
    /** How far back it goes. */
    public static final Duration REACH = Duration.ofMinutes(5);

    private final SceneBinding sceneBinding;
    private final Executor render;
    private final Executor background;
    private final Consumer<String> problems;
    private final Runnable standStill;
    private @Nullable LiveView live;
    private @Nullable Viewing viewing;
    private @Nullable ReplayView replay;
    private Instant end = Instant.EPOCH;

    /**
     * With nothing to go back to yet.
     *
     * @param problems are told on any thread
     * @param standStill ends steering by hand, which would go on unseen
     */
    public Flashback(
            SceneBinding sceneBinding,
            Executor render,
            Executor background,
            Consumer<String> problems,
            Runnable standStill) {
        this.standStill = standStill;
        this.sceneBinding = sceneBinding;
        this.render = render;
        this.background = background;
        this.problems = problems;
    }

    /** The window shows something else, or nothing. */
    public void follow(@Nullable ShownWorld shownWorld) {
        close();
        live = shownWorld instanceof LiveView playing ? playing : null;
        if (live != null) {
            live.bot().session().flightRecorder().reachBack(REACH);
        }
    }

    /** From {@link #open} to {@link #close}, so also while its replay is being made. */
    public boolean isOpen() {
        return viewing != null;
    }

    /** Empty unless the past is being drawn. */
    public Optional<ReplayView> replay() {
        return Optional.ofNullable(replay);
    }

    /** The date of a moment of the replay. */
    public Instant dateOf(Duration time) {
        return replay == null ? end : end.minus(replay.length()).plus(time);
    }

    /**
     * Starts some time ago, or as far back as there is.
     *
     * @param ready hears of the replay just before it plays
     */
    public void open(Duration ago, Consumer<ReplayView> ready) {
        var playing = live;
        if (playing == null || viewing != null) {
            return;
        }
        standStill.run();
        var session = playing.bot().session();
        var log = session.flightRecorder().take(session.loop().nowNanos());
        var opened = new Viewing();
        viewing = opened;
        end = Instant.now();
        background.execute(() -> {
            try {
                var capture = log.toCapture();
                var runner =
                        new ReplayRunner(
                                () -> new ByteArrayInputStream(capture),
                                playing.dats(),
                                opened,
                                _ -> {});
                var past =
                        new ReplayView(
                                "The last minutes",
                                playing.dats(),
                                playing.geometry(),
                                runner,
                                REACH,
                                problems);
                past.seek(past.length().minus(ago));
                render.execute(() -> play(opened, past, ready));
            } catch (IOException | RuntimeException e) {
                problems.accept("What just happened can't be shown: " + e.getMessage());
                render.execute(() -> {
                    if (opened.equals(viewing)) {
                        close();
                    }
                });
            }
        });
    }

    /** Goes back to the present. */
    public void close() {
        if (viewing != null) {
            viewing.end();
        }
        if (replay != null && live != null) {
            replay.close();
            live.takeStage();
        }
        viewing = null;
        replay = null;
    }

    private void play(Viewing opened, ReplayView past, Consumer<ReplayView> ready) {
        if (opened.equals(viewing)) {
            replay = past;
            ready.accept(past);
            past.start();
        }
    }

    /**
     * Lets one replay's worlds be drawn until it ends. Its thread stops later than that, and must
     * not take the scene back.
     */
    private final class Viewing implements SceneBinding {
        private boolean hasEnded;

        synchronized void end() {
            hasEnded = true;
        }

        @Override
        public WorldPorts newPorts() {
            var ports = sceneBinding.newPorts();
            return new WorldPorts() {
                @Override
                public EntitySetup attach(EntitySetup setup) {
                    return ports.attach(setup);
                }

                @Override
                public void show() {
                    showUnlessEnded(ports);
                }
            };
        }

        private synchronized void showUnlessEnded(WorldPorts ports) {
            if (!hasEnded) {
                ports.show();
            }
        }
    }
}
