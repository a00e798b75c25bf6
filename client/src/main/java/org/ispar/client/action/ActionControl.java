package org.ispar.client.action;

import java.util.concurrent.CompletableFuture;

/** What the caller's end of an action can do to it. Any thread may call it. */
interface ActionControl {
    void cancel();

    void prioritize(Priority priority);

    /** Completes when the action, or one of its own parts, is first queued in a lane. */
    CompletableFuture<?> whenQueuedIn(Lane lane);

    PendingQuestion question();

    /** Whether it has itself waited for an answer of the server's. */
    boolean hasAskedServer();
}
