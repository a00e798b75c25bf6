package org.ispar.client.action;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Confirmation;
import org.jspecify.annotations.Nullable;

/**
 * One action while it runs, on the loop. Its steps are futures, chained with {@code thenCompose}.
 * When it ends, the steps that still wait never complete, so nothing of the chain runs afterwards.
 */
public final class Task {
    /** Longer than any abandoned request stays open on a live connection. */
    private static final Duration FOR_EARLIER_REQUESTS = Duration.ofSeconds(40);

    /** A live server is heard every 2 s. */
    private static final Duration SUSPICIOUS_SILENCE = Duration.ofMillis(2500);

    final PendingQuestion question = new PendingQuestion();

    private final TaskHost host;
    private final Ledger ledger;
    private final Lane lane;

    private final List<Step<?>> waiting = new ArrayList<>();
    private final List<Consumer<Object>> watchers = new ArrayList<>(0);
    private final List<Runnable> endings = new ArrayList<>(0);
    private Runnable onSilence = () -> {};

    private boolean ended;
    private boolean hasSent;
    private boolean hasAskedServer;

    Task(TaskHost host, Ledger ledger, Lane lane) {
        this.host = host;
        this.ledger = ledger;
        this.lane = lane;
    }

    /** The failure that a future's wrapper stands for. */
    public static Throwable causeOf(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null
                ? failure.getCause()
                : failure;
    }

    public WorldSnapshot world() {
        return host.world();
    }

    public long nowNanos() {
        return host.nowNanos();
    }

    /** A step that is over already, with the world as its result. */
    public CompletableFuture<WorldSnapshot> done() {
        return CompletableFuture.completedFuture(world());
    }

    /** Sends what the server never answers. */
    public void send(GameAction action) {
        hasSent = true;
        host.send(action);
    }

    public void send(ClientMessage message) {
        hasSent = true;
        host.send(message);
    }

    /** Sends a request, and fails with the server's reason unless it is done. */
    public CompletableFuture<Answer> ask(Request request) {
        return exchange(request)
                .thenApply(answer -> {
                    if (!answer.isDone()) {
                        throw answer.refusal();
                    }
                    return answer;
                });
    }

    /** Sends a request, and gives its answer for the caller to judge. Only a timeout fails it. */
    public CompletableFuture<Answer> exchange(Request request) {
        hasAskedServer = true;
        return new BusyRetries(this, request).send();
    }

    /**
     * Whether an effect comes, which takes the server at most some time. A slow or broken link
     * can't make that a no: it times out instead.
     */
    public CompletableFuture<Boolean> comes(
            String what, Duration serverTime, Predicate<WorldSnapshot> effect) {
        return effect.test(world())
                ? CompletableFuture.completedFuture(true)
                : exchange(Request.listening(what, serverTime).doneWhenWorld(effect))
                        .thenApply(Answer::isDone);
    }

    /** Waits for the next message of a type that passes a test; empty if none comes in time. */
    public <M> CompletableFuture<Optional<M>> expect(
            Class<M> type, Duration timeout, Predicate<? super M> test) {
        hasAskedServer |= hasSent;
        var match = new MessageMatch<>(type, test);
        return waitFor(
                timeout,
                message -> match.accepts(message) ? Optional.of(type.cast(message)) : null,
                Optional::empty);
    }

    /** Whether a condition holds now, or after a message that comes in time. */
    public CompletableFuture<Boolean> within(Duration timeout, BooleanSupplier condition) {
        if (condition.getAsBoolean()) {
            return CompletableFuture.completedFuture(true);
        }
        hasAskedServer |= hasSent;
        return waitFor(timeout, _ -> condition.getAsBoolean() ? true : null, () -> false);
    }

    /** The same, where it must; {@code what} completes "The server did not answer …". */
    public CompletableFuture<WorldSnapshot> until(
            String what, Duration timeout, Predicate<WorldSnapshot> condition) {
        return within(timeout, () -> condition.test(world()))
                .thenApply(holds -> {
                    if (!holds) {
                        throw Failures.unanswered(what, timeout);
                    }
                    return world();
                });
    }

    public CompletableFuture<WorldSnapshot> pause(Duration time) {
        return waitFor(time, _ -> null, this::world);
    }

    /** Hears every message of a type until the task ends, before its steps do. */
    public <M> void on(Class<M> type, Consumer<? super M> watcher) {
        watchers.add(message -> {
            if (type.isInstance(message)) {
                watcher.accept(type.cast(message));
            }
        });
    }

    /** Does a step for each thing, one after another. */
    public <T> CompletableFuture<WorldSnapshot> forEach(
            List<T> things, Function<T, CompletableFuture<?>> step) {
        var steps = done();
        for (var thing : things) {
            steps = steps.thenCompose(_ -> step.apply(thing)).thenApply(_ -> world());
        }
        return steps;
    }

    /**
     * A step that ends as work elsewhere does, but on the loop, and only if this task still runs.
     */
    public <T> CompletableFuture<T> adopt(CompletableFuture<T> work) {
        var step = new CompletableFuture<T>();
        var _ =
                work.whenComplete((result, failure) ->
                        host.execute(() -> {
                            if (!ended) {
                                Futures.complete(step, result, failure);
                            }
                        }));
        return step;
    }

    /**
     * For steps that the server doesn't answer, such as a walk. They would go on succeeding after
     * it has died, so while it is silent they need the answer to a ping.
     */
    public <T> CompletableFuture<T> whileServerLives(CompletableFuture<T> steps) {
        var result = new CompletableFuture<T>();
        onSilence =
                () -> {
                    var _ =
                            confirmServerLives()
                                    .exceptionally(failure ->
                                            result.completeExceptionally(causeOf(failure)));
                };
        if (!steps.isDone()) {
            onSilence.run();
        }
        var _ =
                steps.thenCompose(value -> confirmServerLives().thenApply(_ -> value))
                        .whenComplete((value, failure) -> Futures.complete(result, value, failure));
        return result;
    }

    /** Runs when the task ends, however it does: the place to stop walking. */
    public void onEnd(Runnable ending) {
        endings.add(ending);
    }

    /** Tells the action's caller that it waits for a yes or no. */
    public void waitsForAnswerTo(Confirmation asked, CompletableFuture<?> decision) {
        question.ask(asked);
        onEnd(question::close);
        var _ = decision.whenComplete((_, _) -> question.close());
    }

    /**
     * Whether it has sent something and waited for the answer. A check that the server lives is not
     * that.
     */
    boolean hasAskedServer() {
        return hasAskedServer;
    }

    Lane lane() {
        return lane;
    }

    /** Waits until the world shows what the lane's abandoned requests have done. */
    CompletableFuture<?> afterEarlierRequests() {
        return afterClearing(ledger.whenClear(lane));
    }

    CompletableFuture<Boolean> confirmServerLives() {
        return host.silence().compareTo(SUSPICIOUS_SILENCE) < 0
                ? CompletableFuture.completedFuture(true)
                : sendOnce(Request.listening("a ping", Duration.ZERO).endingAtFence())
                        .thenApply(_ -> true);
    }

    CompletableFuture<Answer> sendOnce(Request request) {
        return afterClearing(ledger.whenClear(lane, request))
                .thenCompose(_ -> {
                    var step = new Step<Answer>(_ -> null);
                    if (!ended) {
                        var sent = ledger.send(request, lane);
                        step.start(sent::abandon);
                        var _ = sent.outcome.whenComplete(step::finish);
                    }
                    return step.result;
                });
    }

    /** Shows a message to the watchers, and gives what shows it to the steps that wait now. */
    Runnable prepareToHear(Object message) {
        watchers.forEach(watcher -> watcher.accept(message));
        var steps = List.copyOf(waiting);
        return () -> steps.forEach(step -> step.hear(message));
    }

    void silenceBegan() {
        onSilence.run();
    }

    void failSteps(RuntimeException failure) {
        List.copyOf(waiting).forEach(step -> step.finish(null, failure));
    }

    void end() {
        ended = true;
        List.copyOf(waiting).forEach(Step::stop);
        for (var ending : endings.reversed()) {
            try {
                ending.run();
            } catch (RuntimeException fault) {
                Failures.logIfOurs(fault);
            }
        }
    }

    private CompletableFuture<?> afterClearing(CompletableFuture<?> cleared) {
        if (cleared.isDone()) {
            return cleared;
        }
        var step =
                timed(
                        FOR_EARLIER_REQUESTS,
                        _ -> (Boolean) null,
                        () -> {
                            throw Failures.timedOut(
                                    "The server has yet to answer an earlier request, so this one was not sent.");
                        });
        // A turn later, so that the new request does not hear the message that ended the old.
        var _ = adopt(cleared).thenRun(() -> step.finish(true, null));
        return step.result;
    }

    private <T> CompletableFuture<T> waitFor(
            Duration timeout, Function<Object, @Nullable T> picker, Supplier<T> otherwise) {
        return timed(timeout, picker, otherwise).result;
    }

    private <T> Step<T> timed(
            Duration timeout, Function<Object, @Nullable T> picker, Supplier<T> otherwise) {
        var step = new Step<T>(picker);
        if (!ended) {
            var alarm = host.alarm(() -> step.attempt(otherwise));
            alarm.set(nowNanos() + timeout.toNanos());
            step.start(alarm::cancel);
        }
        return step;
    }

    /** One wait of the task's. */
    private final class Step<T> {
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private final Function<Object, @Nullable T> picker;
        private Runnable cleanUp = () -> {};

        Step(Function<Object, @Nullable T> picker) {
            this.picker = picker;
        }

        void start(Runnable cleanUp) {
            this.cleanUp = cleanUp;
            waiting.add(this);
        }

        void hear(Object message) {
            attempt(() -> picker.apply(message));
        }

        void attempt(Supplier<? extends @Nullable T> source) {
            if (!waiting.contains(this)) {
                return;
            }
            T value;
            try {
                value = source.get();
            } catch (RuntimeException failure) {
                finish(null, failure);
                return;
            }
            if (value != null) {
                finish(value, null);
            }
        }

        void finish(@Nullable T value, @Nullable Throwable failure) {
            if (stop()) {
                Futures.complete(result, value, failure);
            }
        }

        boolean stop() {
            boolean wasWaiting = waiting.remove(this);
            cleanUp.run();
            return wasWaiting;
        }
    }
}
