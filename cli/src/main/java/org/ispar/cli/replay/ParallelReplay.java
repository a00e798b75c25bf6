package org.ispar.cli.replay;

import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.OutputLost;
import org.ispar.cli.io.Progress;
import org.ispar.cli.io.Streams;
import org.ispar.cli.replay.FileReplay.Outcome;
import org.ispar.dat.container.DatException;

/**
 * Replays several files and sessions at once, and prints what each gives in the order of the list.
 */
record ParallelReplay(Streams streams, FileReplay replay, int jobs) {
    /**
     * How many files each thread may be ahead of the output, which bounds what waits to be printed.
     */
    private static final int FILES_AHEAD = 8;

    private record Job(Input input, Spool output, CompletableFuture<Outcome> outcome) {}

    /** True if every file could be read. */
    boolean run(List<Input> inputs) {
        var readers = pool("ispar-read-");
        var replayers = pool("ispar-replay-");
        Executor sessionThreads = jobs == 1 ? Runnable::run : replayers;
        try (var progress = new Progress(streams, "Replaying")) {
            var meter = meter(inputs, progress);
            var started = new ArrayDeque<Job>();
            boolean allRead = true;
            for (var input : inputs) {
                var output = new Spool();
                started.add(
                        new Job(
                                input,
                                output,
                                CompletableFuture.supplyAsync(
                                        () -> replay.run(input, output, sessionThreads, meter),
                                        readers)));
                if (started.size() / FILES_AHEAD >= jobs) {
                    allRead &= print(started.remove());
                }
            }
            while (!started.isEmpty()) {
                allRead &= print(started.remove());
            }
            return allRead;
        } finally {
            readers.shutdownNow();
            replayers.shutdownNow();
        }
    }

    private ExecutorService pool(String name) {
        return Executors.newFixedThreadPool(
                jobs, Thread.ofPlatform().name(name, 1).daemon().factory());
    }

    private static IntConsumer meter(List<Input> inputs, Progress progress) {
        double total = inputs.stream().mapToLong(Input::size).sum();
        var read = new AtomicLong();
        return total == 0 ? _ -> {} : count -> progress.update(read.addAndGet(count) / total);
    }

    private boolean print(Job job) {
        job.output().release(streams.out());
        Outcome outcome;
        try {
            outcome = job.outcome().join();
        } catch (CompletionException e) {
            throw explained(job.input(), Objects.requireNonNullElse(e.getCause(), e));
        }
        job.output().flush();
        outcome.warnings().forEach(streams::warn);
        outcome.errors().forEach(streams::error);
        return outcome.errors().isEmpty();
    }

    private static RuntimeException explained(Input input, Throwable failure) {
        return switch (failure) {
            case OutOfMemoryError _ ->
                    new Failure(input.name() + ": " + MemoryGuard.EXHAUSTED, failure);
            case OutputLost _, Failure _, DatException _, UncheckedIOException _ ->
                    (RuntimeException) failure;
            default ->
                    new IllegalStateException(
                            "replaying " + input.name() + ": " + failure, failure);
        };
    }
}
