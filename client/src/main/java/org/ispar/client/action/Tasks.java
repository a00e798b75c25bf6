package org.ispar.client.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ispar.client.Action;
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

    final Loop loop;

    /** Those that have not ended. Any thread may use it. */
    final Set<Composition<?>> compositions = ConcurrentHashMap.newKeySet();

    private final TaskHost host;
    private final Ledger ledger;
    private final Supplier<@Nullable RuntimeException> obstacle;
    private final AtomicLong numbers = new AtomicLong();
    private final List<Job<?>> queued = new ArrayList<>();
    private final List<Job<?>> running = new ArrayList<>();
    private boolean starting;

    /** The obstacle is what keeps the character from acting just now, if anything does. */
    public Tasks(Loop loop, TaskHost host, Supplier<@Nullable RuntimeException> obstacle) {
        this.loop = loop;
        this.host = host;
        this.ledger = new Ledger(host);
        this.obstacle = obstacle;
    }

    /**
     * Queues an action. Its steps run on the loop, and may throw. They start once the server has
     * answered what the lane's earlier actions left behind, so the world that they see is the one
     * that they act on. Any thread may call it.
     */
    public <T> Action<T> act(Lane lane, Function<Task, CompletableFuture<T>> steps) {
        return submit(
                lane,
                task ->
                        task.afterEarlierRequests()
                                .thenCompose(_ -> steps.apply(task))
                                .thenCompose(result ->
                                        task.confirmServerLives().thenApply(_ -> result)));
    }

    /** Queues an action that doesn't depend on earlier requests, such as a walk or a login. */
    public <T> Action<T> submit(Lane lane, Function<Task, CompletableFuture<T>> steps) {
        var job = new Job<>(lane, steps);
        var action = new PendingAction<>(this, job.number, job.outcome, job);
        Composition.adoptIfInside(action);
        host.execute(job::enqueue);
        return action;
    }

    /** Runs a bot's own code as one action. Any thread may call it. */
    public <T> Action<T> compose(Callable<T> code) {
        return Composition.of(this, numbers.incrementAndGet(), code);
    }

    /** The caller's end of a wait that is no task. Any thread may call it. */
    public <T> Action<T> actionOf(CompletableFuture<T> outcome) {
        return Composition.following(this, numbers.incrementAndGet(), outcome);
    }

    /** Names remarks that come unasked, so that no request takes them for its refusal. */
    public void addUnasked(Predicate<Remark> remarks) {
        ledger.addUnasked(remarks);
    }

    /** Counts a ping that a bot has sent raw, so that its answer is not taken for the kit's. */
    public void pingSentRaw() {
        ledger.pings().sentElsewhere();
    }

    /** Completes on the loop when the actions that are in a lane now have ended. */
    public CompletableFuture<?> whenEnded(Lane lane) {
        return CompletableFuture.allOf(
                jobsOf(lane)
                        .map(job -> job.outcome.handle((_, _) -> true))
                        .toArray(CompletableFuture<?>[]::new));
    }

    /** Shows a message, which the world has applied, to the actions and their requests. */
    public void hear(ServerMessage message) {
        var unwrapped = SessionPart.unwrapped(message);
        // A step that this message starts waits for a later one.
        var steps =
                running.isEmpty()
                        ? List.<Runnable>of()
                        : running.stream().map(job -> job.task.prepareToHear(unwrapped)).toList();
        ledger.hear(unwrapped);
        steps.forEach(Runnable::run);
    }

    /** Nothing has come from the server for some seconds. */
    public void silenceBegan() {
        List.copyOf(running).forEach(job -> job.task.silenceBegan());
    }

    /** No request will be answered any more. */
    public void disconnected() {
        ledger.disconnected();
    }

    /** Ends every action of some lanes, each with a failure of its own. */
    public void failAll(Predicate<Lane> lanes, Supplier<RuntimeException> failure) {
        fail(job -> lanes.test(job.task.lane()), failure);
    }

    /** Cancels the actions that bots have made of others. Any thread may call it. */
    public void cancelCompositions() {
        compositions.forEach(Composition::cancel);
    }

    /**
     * Fails the steps that running actions wait on. Unlike {@link #failAll}, it lets them try
     * again.
     */
    public void failSteps(RuntimeException failure) {
        List.copyOf(running).forEach(job -> job.task.failSteps(failure));
    }

    private void fail(Predicate<Job<?>> which, Supplier<RuntimeException> failure) {
        // The queued go first, or ending a running one would start the next.
        Stream.concat(queued.reversed().stream(), running.stream())
                .filter(which)
                .toList()
                .forEach(job -> job.fail(failure.get()));
    }

    private Stream<Job<?>> jobsOf(Lane lane) {
        return Stream.concat(queued.stream(), running.stream())
                .filter(job -> job.task.lane() == lane);
    }

    /** Each lane has its own bound, so that a runaway bot can still be logged off. */
    private boolean isOverfull(Lane lane) {
        return queued.size() + running.size() > MAX_UNFINISHED
                && jobsOf(lane).count() > MAX_UNFINISHED;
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
            var lane = job.task.lane();
            if (lane == Lane.FREE
                    || running.stream().noneMatch(other -> other.task.lane() == lane)) {
                return job;
            }
        }
        return null;
    }

    private final class Job<T> implements ActionControl {
        private final long number = numbers.incrementAndGet();
        private final Function<Task, CompletableFuture<T>> steps;
        private final Task task;
        private final CompletableFuture<T> outcome = new CompletableFuture<>();
        private final @Nullable Composition<?> whole = Composition.current();
        private @Nullable Priority priority;
        private boolean ended;

        Job(Lane lane, Function<Task, CompletableFuture<T>> steps) {
            this.steps = steps;
            this.task = new Task(host, ledger, lane);
        }

        @Override
        public void cancel() {
            host.execute(() -> fail(Failures.cancelled("The action was cancelled.")));
        }

        @Override
        public void prioritize(Priority wanted) {
            host.execute(() -> {
                // Logins and log-offs keep their order, and a free action has no queue.
                if (task.lane() != Lane.ACCOUNT && task.lane() != Lane.FREE) {
                    priority = wanted;
                    if (queued.remove(this)) {
                        enqueue();
                    } else if (running.contains(this)) {
                        replaceThoseBefore(wanted.replacesBefore());
                    }
                }
            });
        }

        @Override
        public boolean hasAskedServer() {
            return task.hasAskedServer();
        }

        @Override
        public PendingQuestion question() {
            return task.question;
        }

        @Override
        public CompletableFuture<?> whenQueuedIn(Lane lane) {
            return lane == task.lane()
                    ? CompletableFuture.completedFuture(true)
                    : new CompletableFuture<>();
        }

        void enqueue() {
            if (ended) {
                return;
            }
            var claim = priority;
            if (claim == null) {
                queued.add(this);
            } else {
                // Those with a priority are at the front, in the order in which they got it.
                queued.add((int) queued.stream().filter(job -> job.priority != null).count(), this);
                replaceThoseBefore(claim.replacesBefore());
            }
            if (isOverfull(task.lane())) {
                fail(
                        Failures.impossible(
                                MAX_UNFINISHED
                                        + " actions are unfinished already. Wait for some of them."));
            }
            startWhatCan();
        }

        /** An action of several parts may be between two of them. */
        private void replaceThoseBefore(long first) {
            Supplier<RuntimeException> replaced =
                    () -> Failures.cancelled("Another action took its place.");
            var older =
                    compositions.stream()
                            .filter(other ->
                                    other.number < first
                                            && other.whenQueuedIn(task.lane()).isDone()
                                            && !other.holds(whole))
                            .toList();
            older.forEach(other -> other.end(replaced.get()));
            Tasks.this.fail(job -> job.task.lane() == task.lane() && job.number < first, replaced);
        }

        void start() {
            var hindrance = task.lane() == Lane.ACCOUNT ? null : obstacle.get();
            var result =
                    hindrance != null
                            ? CompletableFuture.<T>failedFuture(hindrance)
                            : CompletableFuture.completedFuture(task).thenCompose(steps);
            var _ = result.whenComplete(this::end);
        }

        void fail(Throwable failure) {
            end(null, failure);
        }

        private void end(@Nullable T value, @Nullable Throwable failure) {
            if (ended) {
                return;
            }
            ended = true;
            queued.remove(this);
            running.remove(this);
            task.end();
            if (failure != null) {
                Failures.logIfOurs(failure);
            }
            Futures.complete(outcome, value, failure);
            startWhatCan();
        }
    }
}
