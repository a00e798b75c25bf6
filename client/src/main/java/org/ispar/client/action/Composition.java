package org.ispar.client.action;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.client.launch.Launch;
import org.ispar.client.loop.Loop;
import org.jspecify.annotations.Nullable;

/** An action that a bot has made of others. Its cancellation and its priority pass to its parts. */
public final class Composition<T> implements ActionControl {
    /** The one whose code this thread is running: what that code asks for is a part of it. */
    private static final ThreadLocal<@Nullable Composition<?>> CURRENT = new ThreadLocal<>();

    final long number;

    /** Whether anybody has waited for its end, and so will hear of a failure. */
    volatile boolean isWatched;

    /**
     * True once its code waits, having queued what it asks for first; false if it ends before that.
     */
    final CompletableFuture<Boolean> underWay = new CompletableFuture<>();

    private final Tasks tasks;
    private final CompletableFuture<T> outcome;
    private final @Nullable Composition<?> parent = CURRENT.get();
    private final Set<PendingAction<?>> parts = new LinkedHashSet<>();
    private final Map<Lane, CompletableFuture<Boolean>> lanes = new ConcurrentHashMap<>();
    private final PendingQuestion question = new PendingQuestion();
    private @Nullable Priority priority;

    private Composition(Tasks tasks, long number, CompletableFuture<T> outcome) {
        this.tasks = tasks;
        this.number = number;
        this.outcome = outcome;
    }

    /** Runs code that may block, on a thread of its own. */
    static <T> Action<T> of(Tasks tasks, long number, Callable<T> code) {
        var whole = new Composition<T>(tasks, number, new CompletableFuture<>());
        var action = whole.begin();
        Launch.carriedBy(tasks.loop.listeners())
                .execute(() -> whole.run(() -> whole.outcome.complete(code.call())));
        return action;
    }

    static <T, U> Action<U> chain(
            Tasks tasks,
            long number,
            PendingAction<T> first,
            Function<? super T, ? extends Action<U>> following) {
        var whole = new Composition<U>(tasks, number, new CompletableFuture<>());
        var action = whole.begin();
        whole.adopt(first);
        var _ =
                first.outcome()
                        .whenCompleteAsync(
                                (result, failure) -> {
                                    if (failure == null) {
                                        whole.run(() ->
                                                whole.endAs(
                                                        (PendingAction<U>)
                                                                Objects.requireNonNull(
                                                                        following.apply(result),
                                                                        "the function given to then() returned no action")));
                                    } else {
                                        whole.end(failure);
                                    }
                                },
                                Launch.carriedBy(tasks.loop.listeners()));
        return action;
    }

    /** One with no parts, which ends as a future does. Cancelling it ends the future. */
    static <T> Action<T> following(Tasks tasks, long number, CompletableFuture<T> outcome) {
        return new Composition<>(tasks, number, outcome).begin();
    }

    static @Nullable Composition<?> current() {
        return CURRENT.get();
    }

    static void adoptIfInside(PendingAction<?> action) {
        var whole = CURRENT.get();
        if (whole != null) {
            whole.adopt(action);
        }
    }

    /** Code for another thread, whose actions are parts of what this thread is running. */
    public static <V> Callable<V> carrying(Callable<V> code) {
        var whole = CURRENT.get();
        return () -> {
            CURRENT.set(whole);
            return code.call();
        };
    }

    /** Runs code whose actions are parts of nothing, so that no cancellation reaches them. */
    public static void apart(Runnable code) {
        var whole = CURRENT.get();
        CURRENT.remove();
        try {
            code.run();
        } finally {
            CURRENT.set(whole);
        }
    }

    /**
     * Blocks a bot's thread until something has ended.
     *
     * @throws ActionException if the thread is interrupted, or the action whose code it runs is
     *     cancelled. As with an interrupt, that is told once, so the code can clean up.
     */
    public static void block(Loop loop, CompletableFuture<?> awaited) {
        var whole = CURRENT.get();
        if (whole != null) {
            whole.noteUnderWay();
        }
        // On a stepped clock, other listeners run on this thread meanwhile.
        CURRENT.remove();
        try {
            loop.await(whole == null ? awaited : CompletableFuture.anyOf(awaited, whole.outcome));
            if (whole != null && whole.outcome.isCompletedExceptionally()) {
                throw Failures.cancelled("The action was cancelled.");
            }
            loop.await(awaited);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failures.cancelled("The wait was interrupted.");
        } finally {
            CURRENT.set(whole == null || whole.outcome.isDone() ? null : whole);
        }
    }

    @Override
    public void cancel() {
        end(Failures.cancelled("The action was cancelled."));
    }

    @Override
    public synchronized void prioritize(Priority wanted) {
        priority = wanted;
        parts.forEach(part -> part.prioritize(wanted));
    }

    @Override
    public CompletableFuture<Boolean> whenQueuedIn(Lane lane) {
        return lanes.computeIfAbsent(lane, _ -> new CompletableFuture<>());
    }

    @Override
    public boolean hasAskedServer() {
        return false;
    }

    @Override
    public PendingQuestion question() {
        return question;
    }

    /** Whether another is this one, or a part of it at any depth. */
    boolean holds(@Nullable Composition<?> other) {
        return other != null && (equals(other) || holds(other.parent));
    }

    void end(Throwable failure) {
        outcome.completeExceptionally(failure);
    }

    private void noteUnderWay() {
        underWay.complete(true);
        if (parent != null) {
            parent.noteUnderWay();
        }
    }

    private Action<T> begin() {
        var action = new PendingAction<>(tasks, number, outcome, this);
        tasks.compositions.add(this);
        var _ =
                outcome.whenComplete((_, failure) -> {
                    tasks.compositions.remove(this);
                    underWay.complete(false);
                    if (failure != null) {
                        cancelParts();
                    }
                });
        adoptIfInside(action);
        return action;
    }

    private void cancelParts() {
        List<PendingAction<?>> unfinished;
        synchronized (this) {
            unfinished = List.copyOf(parts);
        }
        // The last first, or ending one would start the next.
        unfinished.reversed().forEach(PendingAction::cancel);
    }

    private void adopt(PendingAction<?> part) {
        synchronized (this) {
            parts.removeIf(PendingAction::isDone);
            parts.add(part);
            if (priority != null) {
                part.prioritize(priority);
            }
        }
        if (outcome.isCompletedExceptionally()) {
            part.cancel();
        }
        part.question().passTo(question);
        for (var lane : Lane.values()) {
            var _ = part.whenQueuedIn(lane).thenRun(() -> whenQueuedIn(lane).complete(true));
        }
    }

    private boolean endAs(PendingAction<T> last) {
        adopt(last);
        var _ =
                last.outcome()
                        .whenComplete(
                                (result, failure) -> Futures.complete(outcome, result, failure));
        return true;
    }

    private void run(Callable<?> code) {
        if (outcome.isDone()) {
            return;
        }
        var outer = CURRENT.get();
        CURRENT.set(this);
        try {
            var _ = code.call();
        } catch (Throwable failure) {
            // An Error too: whoever waits for the action would otherwise wait for ever.
            if (!isWatched
                    && !(failure instanceof ActionException
                            || failure instanceof ConnectionException)) {
                System.getLogger(Composition.class.getName())
                        .log(
                                System.Logger.Level.WARNING,
                                "an action that nobody waits for has failed",
                                failure);
            }
            end(failure);
        } finally {
            CURRENT.set(outer);
        }
    }
}
