package org.ispar.window.sessions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.history.History;
import org.jspecify.annotations.Nullable;

/**
 * A capture that is played like a film, on a thread of its own. Of several sessions, it shows the
 * last to have entered the world.
 */
public final class ReplayView implements ShownWorld {
    public static final double MIN_SPEED = 1 / 16.0;
    public static final double MAX_SPEED = 64;
    private static final Duration STEP = Duration.ofMillis(8);
    private static final long NO_SEEK = -1;

    /**
     * Hears what {@link #listen} leaves out, so as to keep a record in step with the replay. It is
     * called on the replay's thread.
     */
    public interface SeekListener {
        /** The capture starts again, and all up to the wanted moment is about to be skipped. */
        void rewound();

        void skipped(Event event);
    }

    private final String name;
    private final Dats dats;
    private final CollisionCache geometry;
    private final Duration beginning;
    private final Duration firstEntry;
    private final Duration length;
    private final ReplayRunner runner;
    private final Consumer<String> warnings;
    private final Queue<ObjectGuid> selections = new ConcurrentLinkedQueue<>();
    private final AtomicLong seekNanos = new AtomicLong(NO_SEEK);
    private volatile long nanos;
    private volatile double speed = 1;
    private volatile boolean isPaused;
    private volatile boolean isHeld;
    private volatile boolean isClosed;

    ReplayView(Path file, Dats dats, ReplayRunner runner, Consumer<String> warnings)
            throws IOException {
        this(
                String.valueOf(file.getFileName()),
                dats,
                new CollisionCache(dats),
                runner,
                null,
                warnings);
    }

    /** With a reach, only that much of the capture's end can be watched. */
    ReplayView(
            String name,
            Dats dats,
            CollisionCache geometry,
            ReplayRunner runner,
            @Nullable Duration reach,
            Consumer<String> warnings)
            throws IOException {
        this.name = name;
        this.dats = dats;
        this.geometry = geometry;
        this.runner = runner;
        this.warnings = warnings;
        var span = runner.survey();
        this.length = span.length();
        this.firstEntry =
                reach != null && reach.compareTo(length.minus(span.firstEntry())) < 0
                        ? length.minus(reach)
                        : span.firstEntry();
        this.beginning = reach == null ? Duration.ZERO : firstEntry;
        this.nanos = firstEntry.toNanos();
    }

    public String name() {
        return name;
    }

    /** The earliest moment that {@link #seek} goes to. */
    public Duration beginning() {
        return beginning;
    }

    public Duration length() {
        return length;
    }

    /** Since the capture's first frame. */
    public Duration time() {
        long wanted = seekNanos.get();
        return Duration.ofNanos(wanted == NO_SEEK ? nanos : wanted);
    }

    /** Returns at once. The listeners don't hear what is skipped. */
    public void seek(Duration time) {
        seekNanos.set(Math.clamp(time.toNanos(), beginning.toNanos(), length.toNanos()));
    }

    /** It pauses by itself at the end. */
    public boolean isPaused() {
        return isPaused;
    }

    /** Playing on from the end starts again. */
    public void setPaused(boolean paused) {
        if (!paused && time().compareTo(length) >= 0) {
            seek(firstEntry);
        }
        isPaused = paused;
    }

    /** The window holds it while it loads a place, so that nothing plays unseen. */
    public void setHeld(boolean held) {
        isHeld = held;
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double times) {
        speed = Math.clamp(times, MIN_SPEED, MAX_SPEED);
    }

    @Override
    public CollisionCache geometry() {
        return geometry;
    }

    @Override
    public double gameSeconds() {
        return Double.NaN;
    }

    @Override
    public Dats dats() {
        return dats;
    }

    @Override
    public WorldSnapshot world() {
        return runner.world().snapshotAt(nanos);
    }

    @Override
    public History history() {
        return runner.world().history();
    }

    @Override
    public void listen(Set<Class<? extends Event>> kinds, Consumer<Event> listener) {
        runner.listen(event -> {
            if (kinds.stream().anyMatch(kind -> kind.isInstance(event))) {
                listener.accept(event);
            }
        });
    }

    public void listenToSeeks(SeekListener listener) {
        runner.listenToSeeks(listener);
    }

    @Override
    public void select(ObjectGuid guid) {
        selections.add(guid);
    }

    void start() {
        Thread.ofPlatform().daemon().name("ispar-replay").start(this::play);
    }

    void close() {
        isClosed = true;
    }

    private void play() {
        try (runner) {
            runner.skipTo(time().toNanos());
            long before = System.nanoTime();
            while (!isClosed) {
                Thread.sleep(STEP);
                long now = System.nanoTime();
                step(now - before);
                before = now;
            }
        } catch (IOException | RuntimeException e) {
            isPaused = true;
            warnings.accept("can't go on with " + name + ": " + e.getMessage());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void step(long elapsedNanos) throws IOException {
        long wanted = seekNanos.get();
        if (wanted != NO_SEEK) {
            runner.skipTo(wanted);
            nanos = wanted;
            seekNanos.compareAndSet(wanted, NO_SEEK);
        } else if (!isPaused && !isHeld) {
            long next = Math.min(length.toNanos(), nanos + (long) (elapsedNanos * speed));
            runner.playTo(next);
            nanos = next;
            if (next == length.toNanos()) {
                isPaused = true;
            }
        }
        for (var guid = selections.poll(); guid != null; guid = selections.poll()) {
            runner.world().select(guid);
        }
    }
}
