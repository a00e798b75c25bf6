package org.ispar.client.action;

import java.util.concurrent.CompletableFuture;
import org.ispar.world.player.Confirmation;

/** What the caller's end of an action can do to it. Any thread may call it. */
interface ActionControl {
    void cancel();

    void prioritize(Priority priority);

    /** Completes when the action, or one of its own parts, is first queued in a lane. */
    CompletableFuture<?> whenQueuedIn(Lane lane);

    /** Completes when the action first waits for a yes or no, if it ever does. */
    CompletableFuture<Confirmation> question();
}
