package org.ispar.client.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.Listener;
import org.ispar.client.action.Composition;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Task;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Loop;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/** Bots' threads that wait for the world or the clock. Their conditions never run on the loop. */
public final class Waits {
    /** Things move between messages too. */
    private static final long LOOK_AGAIN_NANOS = Duration.ofMillis(100).toNanos();

    /** "For ever", cut to what can be added to a clock. */
    private static final long LONGEST_NANOS = Long.MAX_VALUE / 4;

    private record Sleeper(CompletableFuture<Boolean> woken, Alarm alarm, boolean wakesOnChange) {}

    private final Loop loop;
    private final Session session;
    private final List<Sleeper> sleepers = new ArrayList<>(0);
    private volatile long turns;
    private boolean hasWatchers;

    Waits(Loop loop, Session session) {
        this.loop = loop;
        this.session = session;
    }

    public boolean until(Predicate<? super WorldSnapshot> condition, Duration timeout) {
        long deadlineNanos = deadlineAfter(timeout);
        while (true) {
            long seen = turns;
            if (condition.test(session.world())) {
                return true;
            }
            session.requireNotOver();
            if (loop.nowNanos() >= deadlineNanos) {
                return false;
            }
            block(wakeAt(Math.min(deadlineNanos, loop.nowNanos() + LOOK_AGAIN_NANOS), true, seen));
        }
    }

    /** The first event of a kind that passes a filter, from now on. */
    public <E extends Event> Action<E> event(
            Class<E> kind, Predicate<? super E> filter, Duration timeout) {
        var first = new CompletableFuture<E>();
        Listener<E> listener =
                event -> {
                    try {
                        if (filter.test(event)) {
                            first.complete(event);
                        }
                    } catch (RuntimeException failure) {
                        first.completeExceptionally(failure);
                    }
                };
        var subscription = session.listeners().add(kind, _ -> true, listener);
        var timer = wakeAt(deadlineAfter(timeout), false, turns);
        // An event that came in time may still be on its way to the filter.
        var _ =
                timer.thenCompose(_ -> session.listeners().drained(listener::equals))
                        .thenRun(() -> {
                            session.requireNotOver();
                            throw Failures.timedOut(
                                    "No such "
                                            + kind.getSimpleName()
                                            + " came in "
                                            + timeout.toMillis()
                                            + " ms.");
                        })
                        .whenComplete(
                                (_, failure) -> first.completeExceptionally(Task.causeOf(failure)));
        var _ =
                first.whenComplete((_, _) -> {
                    subscription.close();
                    stop(timer);
                });
        return session.tasks().actionOf(first);
    }

    public void sleep(Duration time) {
        session.requireNotOver();
        var timer = wakeAt(deadlineAfter(time), false, turns);
        try {
            block(timer);
        } finally {
            stop(timer);
        }
        session.requireNotOver();
    }

    /**
     * Blocks until an outcome is done, turning an interrupt into the exception that bots expect.
     */
    public void block(CompletableFuture<?> outcome) {
        Composition.block(loop, outcome);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the loop writes it.
    void worldChanged() {
        turns++;
        if (hasWatchers) {
            hasWatchers = false;
            wake(Sleeper::wakesOnChange);
        }
    }

    void releaseAll() {
        wake(_ -> true);
    }

    private void stop(CompletableFuture<Boolean> timer) {
        if (timer.cancel(false)) {
            loop.execute(() -> wake(sleeper -> sleeper.woken().isDone()));
        }
    }

    private long deadlineAfter(Duration time) {
        return loop.nowNanos() + Math.clamp(TimeUnit.NANOSECONDS.convert(time), 0, LONGEST_NANOS);
    }

    private CompletableFuture<Boolean> wakeAt(long untilNanos, boolean wakesOnChange, long seen) {
        var woken = new CompletableFuture<Boolean>();
        // Straight on the loop, not as a turn of the session, which would itself count as a change.
        loop.execute(() -> {
            var alarm =
                    loop.alarm(() -> {
                        woken.complete(true);
                        wake(sleeper -> sleeper.woken().isDone());
                    });
            sleepers.add(new Sleeper(woken, alarm, wakesOnChange));
            hasWatchers |= wakesOnChange;
            alarm.set(
                    session.isOver() || (wakesOnChange && turns != seen)
                            ? loop.nowNanos()
                            : untilNanos);
        });
        return woken;
    }

    private void wake(Predicate<Sleeper> due) {
        var woken = sleepers.stream().filter(due).toList();
        sleepers.removeAll(woken);
        for (var sleeper : woken) {
            sleeper.alarm().cancel();
            sleeper.woken().complete(true);
        }
    }
}
