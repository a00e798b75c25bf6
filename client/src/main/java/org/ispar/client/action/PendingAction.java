package org.ispar.client.action;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.client.launch.Launch;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/** The caller's end of an action. No code of a bot's ever runs on the loop through it. */
public final class PendingAction<T> implements Action<T> {
    private final Tasks tasks;
    private final long number;
    private final CompletableFuture<T> outcome;
    private final ActionControl control;

    /** The number tells the order in which a session's actions were asked for. */
    PendingAction(Tasks tasks, long number, CompletableFuture<T> outcome, ActionControl control) {
        this.tasks = tasks;
        this.number = number;
        this.outcome = outcome;
        this.control = control;
    }

    @Override
    public T await() {
        block(outcome);
        if (!outcome.isCompletedExceptionally()) {
            return outcome.resultNow();
        }
        var failure = outcome.exceptionNow();
        if (!(control instanceof Composition)
                && (failure instanceof ActionException || failure instanceof ConnectionException)) {
            // Made on the loop; the trace that helps is the one to the bot's own line.
            throw (RuntimeException) failure.fillInStackTrace();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException(failure);
    }

    @Override
    public boolean succeeds() {
        block(outcome);
        if (outcome.isCompletedExceptionally()
                && outcome.exceptionNow() instanceof ActionException) {
            return false;
        }
        var _ = await();
        return true;
    }

    @Override
    public Optional<Confirmation> awaitQuestion() {
        var asked = question().whenAsked();
        block(CompletableFuture.anyOf(outcome, asked));
        return outcome.isDone() ? Optional.empty() : Optional.of(asked.resultNow());
    }

    @Override
    public boolean isDone() {
        return outcome.isDone();
    }

    @Override
    public void cancel() {
        if (!isDone()) {
            control.cancel();
        }
    }

    @Override
    public Action<T> next() {
        prioritize(Priority.NEXT);
        return this;
    }

    @Override
    public Action<T> instead() {
        prioritize(new Priority(number));
        return this;
    }

    @Override
    public <U> Action<U> then(Function<? super T, ? extends Action<U>> following) {
        return Composition.chain(tasks, number, this, following);
    }

    @Override
    public CompletableFuture<T> toFuture() {
        watch();
        var future =
                outcome.whenCompleteAsync((_, _) -> {}, Launch.carriedBy(tasks.loop.listeners()));
        var _ = future.whenComplete((_, _) -> cancel());
        return future;
    }

    /** For our own measuring: told the failure, or null, at the very moment of the end. */
    public void whenEnded(Consumer<@Nullable Throwable> observer) {
        var _ = outcome.whenComplete((_, failure) -> observer.accept(failure));
    }

    /** Once it has ended: whether it waited for the server's answer, as a step or a key doesn't. */
    public boolean hasAskedServer() {
        return control.hasAskedServer();
    }

    /** Whether it is a bot's own code or a wait, and so no work of its own for the server. */
    public boolean isComposed() {
        return control instanceof Composition;
    }

    /** Completes when it, or one of its own parts, is first queued in a lane. */
    public CompletableFuture<?> whenQueuedIn(Lane lane) {
        return control.whenQueuedIn(lane);
    }

    /**
     * Completes when what is asked for from now on would queue behind it; with false if it ended
     * without ever waiting.
     */
    public CompletableFuture<Boolean> whenUnderWay() {
        return control instanceof Composition<?> whole
                ? whole.underWay.copy()
                : CompletableFuture.completedFuture(true);
    }

    CompletableFuture<T> outcome() {
        watch();
        return outcome;
    }

    private void watch() {
        if (control instanceof Composition<?> whole) {
            whole.isWatched = true;
        }
    }

    PendingQuestion question() {
        return control.question();
    }

    void prioritize(Priority priority) {
        if (!isDone()) {
            control.prioritize(priority);
        }
    }

    private void block(CompletableFuture<?> awaited) {
        watch();
        try {
            Composition.block(tasks.loop, awaited);
        } catch (ActionException interrupted) {
            cancel();
            throw interrupted;
        }
    }
}
