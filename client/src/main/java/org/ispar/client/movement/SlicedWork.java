package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a slice of work again and again, each time at the back of an executor's queue, until it
 * gives a result.
 */
final class SlicedWork<T> {
    private final Supplier<@Nullable T> slice;
    private final BooleanSupplier unwanted;
    private final Executor executor;
    private final CompletableFuture<T> result = new CompletableFuture<>();

    SlicedWork(Supplier<@Nullable T> slice, BooleanSupplier unwanted, Executor executor) {
        this.slice = slice;
        this.unwanted = unwanted;
        this.executor = executor;
    }

    CompletableFuture<T> start() {
        queueSlice();
        return result;
    }

    private void queueSlice() {
        var _ =
                CompletableFuture.runAsync(this::runSlice, executor)
                        .exceptionally(failure -> {
                            result.completeExceptionally(failure);
                            return null;
                        });
    }

    private void runSlice() {
        if (unwanted.getAsBoolean()) {
            result.cancel(false);
            return;
        }
        var value = slice.get();
        if (value == null) {
            queueSlice();
        } else {
            result.complete(value);
        }
    }
}
