package org.ispar.client.movement;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs all sessions' searches and landblock reads in slices. The work that has had the fewest goes
 * next, so a short search doesn't wait for long ones, however many there are.
 */
public final class SliceQueue {
    /** Work that has had so many slices is long. A search's memory grows with its slices. */
    static final int LONG_SLICES = 200;

    /** How many long works go on at once. Others wait, where they have got to, for one to end. */
    static final int MAX_LONG = 16;

    private record Turn(int slicesHad, long arrival, Runnable slice) {}

    private final Executor executor;
    private final AtomicLong arrivals = new AtomicLong();
    private final Queue<Turn> turns =
            new PriorityBlockingQueue<>(
                    1, Comparator.comparingInt(Turn::slicesHad).thenComparingLong(Turn::arrival));

    private final Queue<Work<?>> waiting = new ArrayDeque<>();
    private int longWorks;

    public SliceQueue(Executor executor) {
        this.executor = executor;
    }

    /** Calls a slice until it gives a result, or nobody wants one. */
    <T> CompletableFuture<T> run(Supplier<@Nullable T> slice, BooleanSupplier unwanted) {
        var work = new Work<>(slice, unwanted);
        work.queue(0);
        return work.result;
    }

    /** Whether a long work may go on now. If not, it gets the place of the next to end. */
    private synchronized boolean admit(Work<?> work) {
        if (longWorks == MAX_LONG) {
            waiting.add(work);
            return false;
        }
        longWorks++;
        return true;
    }

    private synchronized @Nullable Work<?> successor() {
        var next = waiting.poll();
        if (next == null) {
            longWorks--;
        }
        return next;
    }

    private final class Work<T> {
        final CompletableFuture<T> result = new CompletableFuture<>();
        private final Supplier<@Nullable T> slice;
        private final BooleanSupplier unwanted;

        Work(Supplier<@Nullable T> slice, BooleanSupplier unwanted) {
            this.slice = slice;
            this.unwanted = unwanted;
        }

        void queue(int slicesHad) {
            turns.add(new Turn(slicesHad, arrivals.incrementAndGet(), () -> runSlice(slicesHad)));
            try {
                executor.execute(() -> turns.remove().slice().run());
            } catch (RejectedExecutionException _) {
                // The runtime has been closed meanwhile.
                result.cancel(false);
            }
        }

        private void runSlice(int slicesHad) {
            if (isOverAfterSlice()) {
                var next = slicesHad >= LONG_SLICES ? successor() : null;
                if (next != null) {
                    next.queue(LONG_SLICES);
                }
            } else if (slicesHad + 1 != LONG_SLICES || admit(this)) {
                queue(slicesHad + 1);
            }
        }

        private boolean isOverAfterSlice() {
            if (unwanted.getAsBoolean()) {
                result.cancel(false);
                return true;
            }
            try {
                var value = slice.get();
                if (value == null) {
                    return false;
                }
                result.complete(value);
            } catch (Throwable failure) {
                // An Error too: the journey would otherwise wait for ever.
                result.completeExceptionally(failure);
            }
            return true;
        }
    }
}
