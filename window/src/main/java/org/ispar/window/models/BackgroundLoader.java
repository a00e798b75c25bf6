package org.ispar.window.models;

import java.lang.System.Logger.Level;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does slow work on a worker, and hands each result to the render thread, for a short while each
 * frame.
 */
public final class BackgroundLoader implements AutoCloseable {
    /** Results that may wait for a stalled window; then the worker waits too. */
    private static final int MAX_WAITING = 256;

    private final ExecutorService worker =
            Executors.newSingleThreadExecutor(
                    Thread.ofPlatform().daemon().name("ispar-decoder").factory());
    private final BlockingQueue<Runnable> results = new ArrayBlockingQueue<>(MAX_WAITING);
    private int unfinished;

    /** Work that gives null, or throws, has no result. */
    public <T> void order(Supplier<@Nullable T> work, Consumer<T> onRenderThread) {
        unfinished++;
        worker.execute(() -> {
            var result = attempt(work);
            try {
                results.put(result == null ? () -> {} : () -> onRenderThread.accept(result));
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
    }

    /** Takes results until the time is spent; at least one, if one waits. */
    public void deliver(long budgetNanos) {
        long start = System.nanoTime();
        for (var result = results.poll();
                result != null;
                result = System.nanoTime() - start < budgetNanos ? results.poll() : null) {
            unfinished--;
            result.run();
        }
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }

    private static <T> @Nullable T attempt(Supplier<@Nullable T> work) {
        try {
            return work.get();
        } catch (RuntimeException e) {
            System.getLogger(BackgroundLoader.class.getName())
                    .log(Level.WARNING, "something can't be drawn: " + e.getMessage(), e);
            return null;
        }
    }
}
