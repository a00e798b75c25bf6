package org.ispar.client;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.ispar.world.player.Confirmation;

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
     * @throws ActionException only if the waiting thread is interrupted, or runs a {@link
     *     Bot#action} that is cancelled
     * @throws ConnectionException if the connection ended first, or the action is a login that
     *     failed
     */
    boolean succeeds();

    /**
     * Blocks until the action has ended, or waits for the answer to a question that the server has
     * asked about it, such as whether to risk a tinkering. It goes on after {@link Bot#answer}.
     *
     * @return the question that is open; empty once it has ended
     * @throws ActionException as {@link #succeeds} does
     */
    Optional<Confirmation> awaitQuestion();

    /** Whether it has ended, in any way. */
    boolean isDone();

    /** Ends it, unless it has ended. What the server has already been asked may still happen. */
    void cancel();

    /**
     * Puts it ahead of the actions that wait in its queue. The one that is running goes on. The
     * body, talk, groups and advancement each have a queue. What starts at once, such as an
     * appraisal, has none, and logins keep their order.
     *
     * @return this action
     */
    Action<T> next();

    /**
     * Cancels the actions of its queue that were asked for before it, the running one too, so that
     * it starts as soon as the server allows: {@code bot.use(potion).instead().await()}.
     *
     * @return this action
     */
    Action<T> instead();

    /**
     * An action of two parts: this one, and then the one that its result leads to. It fails as
     * either does, and {@link #cancel}, {@link #next} and {@link #instead} reach whichever is under
     * way. For more than a chain, see {@link Bot#action}.
     *
     * @param following runs as a listener does
     */
    <U> Action<U> then(Function<? super T, ? extends Action<U>> following);

    /**
     * A future that ends as the action does, on a thread that may block. Cancelling it cancels the
     * action.
     */
    CompletableFuture<T> toFuture();
}
