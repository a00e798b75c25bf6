package org.ispar.client.action;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Passes one future's end on to another. */
final class Futures {
    private Futures() {}

    @SuppressWarnings("NullAway") // A bot's own action may give null.
    static <T> void complete(
            CompletableFuture<T> future, @Nullable T value, @Nullable Throwable failure) {
        if (failure == null) {
            future.complete(value);
        } else {
            future.completeExceptionally(Task.causeOf(failure));
        }
    }
}
