package org.ispar.client.action;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.launch.Launch;
import org.ispar.client.loop.Loop;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/** An action that a bot has made of others. Its cancellation and its priority pass to its parts. */
public final class Composition<T> implements ActionControl {
    /** The one whose code this thread is running: what that code asks for is a part of it. */
    private static final ThreadLocal<@Nullable Composition<?>> CURRENT = new ThreadLocal<>();

    private final CompletableFuture<T> outcome;
    private final Set<PendingAction<?>> parts = new LinkedHashSet<>();
    private final CompletableFuture<Confirmation> question = new CompletableFuture<>();
    private @Nullable Priority priority;
    private boolean isCancelled;

    private Composition(CompletableFuture<T> outcome) {
        this.outcome = outcome;
    }

    /** Runs code that may block, on a thread of its own. */
    static <T> Action<T> of(Loop loop, long number, Callable<T> code) {
        var whole = new Composition<T>(new CompletableFuture<>());
        var action = whole.asAction(loop, number);
        Launch.carriedBy(loop.listeners())
                .execute(() -> whole.run(() -> whole.outcome.complete(code.call())));
        return action;
    }

    static <T, U> Action<U> chain(
            Loop loop,
            long number,
            PendingAction<T> first,
            Function<? super T, ? extends Action<U>> following) {
        var whole = new Composition<U>(new CompletableFuture<>());
        var action = whole.asAction(loop, number);
        whole.adopt(first);
        var _ =
                first.outcome()
                        .whenCompleteAsync(
                                (result, failure) -> {
                                    if (failure == null) {
                                        whole.run(() ->
                                                whole.endAs(
                                                        (PendingAction<U>)
                                                                following.apply(result)));
                                    } else {
                                        whole.outcome.completeExceptionally(failure);
                                    }
                                },
                                Launch.carriedBy(loop.listeners()));
        return action;
    }

    /** One with no parts, which ends as a future does. Cancelling it ends the future. */
    static <T> Action<T> following(Loop loop, long number, CompletableFuture<T> outcome) {
        return new Composition<>(outcome).asAction(loop, number);
    }

    static void adoptIfInside(PendingAction<?> action) {
        var whole = CURRENT.get();
        if (whole != null) {
            whole.adopt(action);
        }
    }

    /**
     * Blocks a bot's thread until something has ended.
     *
     * @throws ActionException if the thread is interrupted, or the action whose code it runs is
     *     cancelled
     */
    public static void block(Loop loop, CompletableFuture<?> awaited) {
        var whole = CURRENT.get();
        // On a stepped clock, other listeners run on this thread meanwhile.
        CURRENT.remove();
        try {
            loop.await(whole == null ? awaited : CompletableFuture.anyOf(awaited, whole.outcome));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failures.cancelled("The wait was interrupted.");
        } finally {
            CURRENT.set(whole);
        }
        if (whole != null && whole.outcome.isDone()) {
            throw Failures.cancelled("The action was cancelled.");
        }
    }

    @Override
    public void cancel() {
        List<PendingAction<?>> unfinished;
        synchronized (this) {
            isCancelled = true;
            unfinished = List.copyOf(parts);
        }
        // The last first, or ending one would start the next.
        unfinished.reversed().forEach(PendingAction::cancel);
        outcome.completeExceptionally(Failures.cancelled("The action was cancelled."));
    }

    @Override
    public synchronized void prioritize(Priority wanted) {
        priority = wanted;
        parts.forEach(part -> part.prioritize(wanted));
    }

    @Override
    public CompletableFuture<Confirmation> question() {
        return question;
    }

    private Action<T> asAction(Loop loop, long number) {
        var action = new PendingAction<>(loop, number, outcome, this);
        adoptIfInside(action);
        return action;
    }

    private synchronized void adopt(PendingAction<?> part) {
        parts.removeIf(PendingAction::isDone);
        parts.add(part);
        var _ = part.question().thenAccept(question::complete);
        if (isCancelled) {
            part.cancel();
        } else if (priority != null) {
            part.prioritize(priority);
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
            outcome.completeExceptionally(failure);
        } finally {
            CURRENT.set(outer);
        }
    }
}
