package org.ispar.client.action;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.ConnectionException;
import org.ispar.client.launch.Launch;
import org.ispar.client.loop.Loop;
import org.jspecify.annotations.Nullable;

/** The caller's end of an action. No code of a bot's ever runs on the loop through it. */
public final class PendingAction<T> implements Action<T> {
    private final Loop loop;
    private final CompletableFuture<T> outcome;
    private final Runnable canceller;

    PendingAction(Loop loop, CompletableFuture<T> outcome, Runnable canceller) {
        this.loop = loop;
        this.outcome = outcome;
        this.canceller = canceller;
    }

    @Override
    public T await() {
        block();
        if (!outcome.isCompletedExceptionally()) {
            return outcome.resultNow();
        }
        var failure = outcome.exceptionNow();
        if (failure instanceof ActionException || failure instanceof ConnectionException) {
            // Made on the loop; the trace that helps is the one to the bot's own line.
            throw (RuntimeException) failure.fillInStackTrace();
        }
        throw failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException(failure);
    }

    @Override
    public boolean succeeds() {
        block();
        if (outcome.isCompletedExceptionally()
                && outcome.exceptionNow() instanceof ActionException) {
            return false;
        }
        var _ = await();
        return true;
    }

    @Override
    public boolean isDone() {
        return outcome.isDone();
    }

    @Override
    public void cancel() {
        if (!isDone()) {
            canceller.run();
        }
    }

    @Override
    public CompletableFuture<T> toFuture() {
        var future = outcome.whenCompleteAsync((_, _) -> {}, Launch.carriedBy(loop.listeners()));
        var _ = future.whenComplete((_, _) -> cancel());
        return future;
    }

    /**
     * For our own measuring: told the failure, or null, on the loop and at the very moment of the
     * end.
     */
    public void whenEnded(Consumer<@Nullable Throwable> observer) {
        var _ = outcome.whenComplete((_, failure) -> observer.accept(failure));
    }

    private void block() {
        try {
            loop.await(outcome);
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
            throw new ActionException(Reason.CANCELLED, "The wait was interrupted.");
        }
    }
}
