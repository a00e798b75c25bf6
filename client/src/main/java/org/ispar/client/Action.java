package org.ispar.client;

import java.util.concurrent.CompletableFuture;

/**
 * Something that a bot has asked for. It is under way from the moment that it is returned, whether
 * or not anybody waits for it, and it always ends. An action with no result of its own gives the
 * world as it stood when the action ended.
 *
 * @param <T> its result
 */
public interface Action<T> {
    /**
     * Blocks until the action has ended. An interrupt cancels it, and stays set.
     *
     * @throws ActionException if it was refused, impossible, cancelled or never answered
     * @throws ConnectionException if the connection ended first, or the action is a login that
     *     failed
     */
    T await();

    /**
     * As {@link #await}, for a caller who only asks whether it worked.
     *
     * @throws ActionException only if the waiting thread is interrupted
     * @throws ConnectionException if the connection ended first, or the action is a login that
     *     failed
     */
    boolean succeeds();

    /** Whether it has ended, in any way. */
    boolean isDone();

    /** Ends it, unless it has ended. What the server has already been asked may still happen. */
    void cancel();

    /**
     * A future that ends as the action does, on a thread that may block. Cancelling it cancels the
     * action.
     */
    CompletableFuture<T> toFuture();
}
