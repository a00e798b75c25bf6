package org.ispar.client.action;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.loop.Loop;
import org.ispar.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** A session's actions, running and queued. */
public final class Tasks {
    /**
     * Far more than emptying a full inventory takes; a bot that passes it has stopped waiting for
     * anything.
     */
    static final int MAX_UNFINISHED = 1024;

    private final Loop loop;
    private final TaskHost stage;
    private final Supplier<@Nullable RuntimeException> obstacle;
    private final List<Job<?>> queued = new ArrayList<>();
    private final List<Job<?>> running = new ArrayList<>();
    private boolean starting;

    /** The obstacle is what keeps the character from acting just now, if anything does. */
    public Tasks(Loop loop, TaskHost stage, Supplier<@Nullable RuntimeException> obstacle) {
        this.loop = loop;
        this.stage = stage;
        this.obstacle = obstacle;
    }

    /** Queues an action. Any thread may call it; the steps run on the loop, and may throw. */
    public <T> Action<T> submit(Lane lane, Function<Task, CompletableFuture<T>> steps) {
        var job = new Job<>(lane, steps);
        stage.execute(() -> {
            if (isFull(lane)) {
                job.fail(
                        new ActionException(
                                Reason.IMPOSSIBLE,
                                MAX_UNFINISHED
                                        + " actions are unfinished already. Wait for some of them."));
            } else {
                queued.add(job);
                startWhatCan();
            }
        });
        return new PendingAction<>(
                loop,
                job.outcome,
                () ->
                        stage.execute(() ->
                                job.fail(
                                        new ActionException(
                                                Reason.CANCELLED, "The action was cancelled."))));
    }

    /** Completes on the loop when the actions that are in a lane now have ended. */
    public CompletableFuture<?> whenEnded(Lane lane) {
        return CompletableFuture.allOf(
                Stream.concat(queued.stream(), running.stream())
                        .filter(job -> job.lane == lane)
                        .map(job -> job.outcome.handle((_, _) -> true))
                        .toArray(CompletableFuture<?>[]::new));
    }

    /** Shows a message, which the world has applied, to each running action. */
    public void hear(ServerMessage message) {
        if (!running.isEmpty()) {
            List.copyOf(running).forEach(job -> job.task.hear(message));
        }
    }

    /** Ends every action of some lanes, each with a failure of its own. */
    public void failAll(Predicate<Lane> lanes, Supplier<RuntimeException> failure) {
        // The queued go first, or ending a running one would start the next.
        for (var jobs : List.of(List.copyOf(queued).reversed(), List.copyOf(running))) {
            jobs.stream()
                    .filter(job -> lanes.test(job.lane))
                    .forEach(job -> job.fail(failure.get()));
        }
    }

    /**
     * Fails the steps that running actions wait on. Unlike {@link #failAll}, it lets them try
     * again.
     */
    public void failSteps(RuntimeException failure) {
        List.copyOf(running).forEach(job -> job.task.failSteps(failure));
    }

    /** Each lane has its own bound, so that a runaway bot can still be logged off. */
    private boolean isFull(Lane lane) {
        return queued.size() + running.size() >= MAX_UNFINISHED
                && Stream.concat(queued.stream(), running.stream())
                                .filter(job -> job.lane == lane)
                                .count()
                        >= MAX_UNFINISHED;
    }

    private void startWhatCan() {
        if (starting) {
            return;
        }
        starting = true;
        try {
            for (var job = nextToStart(); job != null; job = nextToStart()) {
                queued.remove(job);
                running.add(job);
                job.start();
            }
        } finally {
            starting = false;
        }
    }

    private @Nullable Job<?> nextToStart() {
        for (var job : queued) {
            if (job.lane == Lane.FREE
                    || running.stream().noneMatch(other -> other.lane == job.lane)) {
                return job;
            }
        }
        return null;
    }

    private final class Job<T> {
        private final Lane lane;
        private final Function<Task, CompletableFuture<T>> steps;
        private final Task task = new Task(stage);
        private final CompletableFuture<T> outcome = new CompletableFuture<>();
        private boolean ended;

        Job(Lane lane, Function<Task, CompletableFuture<T>> steps) {
            this.lane = lane;
            this.steps = steps;
        }

        void start() {
            var hindrance = lane == Lane.ACCOUNT ? null : obstacle.get();
            var result =
                    hindrance != null
                            ? CompletableFuture.<T>failedFuture(hindrance)
                            : CompletableFuture.completedFuture(task).thenCompose(steps);
            var _ =
                    result.whenComplete((value, failure) -> {
                        if (failure == null) {
                            end(() -> outcome.complete(value));
                        } else {
                            fail(Task.causeOf(failure));
                        }
                    });
        }

        void fail(Throwable failure) {
            end(() -> outcome.completeExceptionally(failure));
        }

        private void end(Runnable report) {
            if (ended) {
                return;
            }
            ended = true;
            queued.remove(this);
            running.remove(this);
            try {
                task.end();
            } finally {
                report.run();
                startWhatCan();
            }
        }
    }
}
