package org.ispar.client.actions.use;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Readiness.Pending;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.UseDone;

/**
 * One sending of a request that the server ends with {@link UseDone}, whether it did the thing or
 * not.
 */
public final class UseRequest {
    /** The server's lead to a thing, and the longest animation after it. */
    private static final Duration TIMEOUT = Duration.ofSeconds(40);

    private UseRequest() {}

    /**
     * Sends it, and shows all that comes to a watcher. The remarks then hold the server's
     * objection, if it made one.
     */
    public static CompletableFuture<Remarks> send(
            Actor actor,
            String what,
            GameAction message,
            Remarks remarks,
            Consumer<Object> watcher) {
        var task = actor.task();
        return actor.readiness()
                .outwait(task, Pending.USE)
                .thenCompose(_ -> {
                    actor.readiness().begin(Pending.USE, Actor.AFTER_A_WALK);
                    task.send(message);
                    return task.expect(
                            what,
                            TIMEOUT,
                            news -> {
                                remarks.hear(news);
                                watcher.accept(news);
                                if (news instanceof UseDone done) {
                                    remarks.note(done.error());
                                    return remarks;
                                }
                                return null;
                            });
                });
    }
}
