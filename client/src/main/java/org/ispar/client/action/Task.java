package org.ispar.client.action;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.loop.Alarm;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * One action while it runs, on the loop. Its steps are futures, chained with {@code thenCompose}.
 * When it ends, the steps that still wait never complete, so nothing of the chain runs afterwards.
 */
public final class Task {
    /** Picks a step's answer from what the server sends, once the world has applied it. */
    @FunctionalInterface
    public interface Answer<T> {
        /**
         * The result, or null to go on waiting; a refusal is thrown.
         *
         * @param news a {@code ServerMessage}, or the {@code GameEvent} out of its envelope
         */
        @Nullable T to(Object news);
    }

    private final TaskHost stage;
    private final List<Step<?>> waiting = new ArrayList<>();
    private final List<Runnable> endings = new ArrayList<>();
    private boolean ended;

    Task(TaskHost stage) {
        this.stage = stage;
    }

    /** The failure that a future's wrapper stands for. */
    public static Throwable causeOf(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null
                ? failure.getCause()
                : failure;
    }

    public WorldSnapshot world() {
        return stage.world();
    }

    public long nowNanos() {
        return stage.nowNanos();
    }

    public void send(GameAction action) {
        stage.send(action);
    }

    public void send(ClientMessage message) {
        stage.send(message);
    }

    /** A step that is over already, with the world as its result. */
    public CompletableFuture<WorldSnapshot> done() {
        return CompletableFuture.completedFuture(world());
    }

    /**
     * Waits for an answer; {@code request} completes the sentence "The server did not answer …".
     */
    public <T> CompletableFuture<T> expect(String request, Duration timeout, Answer<T> answer) {
        return expect(
                timeout,
                answer,
                () -> {
                    throw new ActionException(
                            Reason.TIMED_OUT,
                            "The server did not answer "
                                    + request
                                    + " in "
                                    + timeout.toSeconds()
                                    + " s.");
                });
    }

    /** Waits for an answer, and takes {@code otherwise}, which may throw, if none comes in time. */
    public <T> CompletableFuture<T> expect(
            Duration timeout, Answer<T> answer, Supplier<T> otherwise) {
        var step = new Step<>(answer, otherwise);
        if (!ended) {
            waiting.add(step);
            step.alarm.set(nowNanos() + timeout.toNanos());
        }
        return step.result;
    }

    /** Waits until the world meets a condition, which it may already. */
    public CompletableFuture<WorldSnapshot> until(
            String request, Duration timeout, Predicate<WorldSnapshot> condition) {
        return condition.test(world())
                ? done()
                : expect(request, timeout, _ -> condition.test(world()) ? world() : null);
    }

    public CompletableFuture<WorldSnapshot> pause(Duration time) {
        return expect(time, _ -> null, this::world);
    }

    /**
     * A step that ends as work elsewhere does, but on the loop, and only if this task still runs.
     */
    public <T> CompletableFuture<T> adopt(CompletableFuture<T> work) {
        var step = new CompletableFuture<T>();
        var _ =
                work.whenComplete((result, failure) ->
                        stage.execute(() -> {
                            if (ended) {
                                return;
                            }
                            if (failure == null) {
                                step.complete(result);
                            } else {
                                step.completeExceptionally(causeOf(failure));
                            }
                        }));
        return step;
    }

    /** Runs when the task ends, however it does: the place to stop walking or attacking. */
    public void onEnd(Runnable ending) {
        endings.add(ending);
    }

    void hear(ServerMessage message) {
        if (!waiting.isEmpty()) {
            var news = message instanceof EventMessage envelope ? envelope.event() : message;
            // A step that this message starts waits for a later one.
            List.copyOf(waiting).forEach(step -> step.hear(news));
        }
    }

    void failSteps(RuntimeException failure) {
        List.copyOf(waiting)
                .forEach(step ->
                        step.settle(() -> {
                            throw failure;
                        }));
    }

    void end() {
        ended = true;
        waiting.forEach(step -> step.alarm.cancel());
        waiting.clear();
        endings.reversed().forEach(Runnable::run);
    }

    private final class Step<T> {
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private final Answer<T> answer;
        private final Alarm alarm;

        Step(Answer<T> answer, Supplier<T> otherwise) {
            this.answer = answer;
            this.alarm = stage.alarm(() -> settle(otherwise));
        }

        void hear(Object news) {
            settle(() -> answer.to(news));
        }

        void settle(Supplier<? extends @Nullable T> attempt) {
            if (!waiting.contains(this)) {
                return;
            }
            T value;
            try {
                value = attempt.get();
            } catch (RuntimeException failure) {
                leave();
                result.completeExceptionally(failure);
                return;
            }
            if (value != null) {
                leave();
                result.complete(value);
            }
        }

        private void leave() {
            waiting.remove(this);
            alarm.cancel();
        }
    }
}
