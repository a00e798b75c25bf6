package org.ispar.client.actions.items;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.world.WorldSnapshot;

/**
 * A request that the server refuses by naming an item.
 *
 * @param what completes "The server refused …", as in "to drop the Apple"
 * @param items those that a refusal may name
 */
public record ItemRequest(String what, GameAction message, List<ObjectGuid> items) {
    /** Townsfolk give their reason just after the refusal; all others just before. */
    private static final Duration FOR_A_LATE_REASON = Duration.ofMillis(100);

    public ItemRequest(String what, GameAction message, ObjectGuid item) {
        this(what, message, List.of(item));
    }

    /** Sends it, and waits for the news that it was done. */
    public CompletableFuture<WorldSnapshot> send(Actor actor, Predicate<Object> isDone) {
        return actor.persist(() -> {
            var remarks = new Remarks();
            actor.task().send(message);
            return actor.task()
                    .expect(
                            "the request " + what,
                            Actor.AFTER_A_WALK,
                            news -> {
                                remarks.hear(news);
                                if (news instanceof InventoryRefused refusal && isAbout(refusal)) {
                                    remarks.note(refusal.error());
                                    return false;
                                }
                                return isDone.test(news) ? true : null;
                            })
                    .thenCompose(done -> done ? actor.task().done() : refuse(actor, remarks));
        });
    }

    /** A quest's refusal names no item. */
    private boolean isAbout(InventoryRefused refusal) {
        return refusal.item().isNone() || items.contains(refusal.item());
    }

    private CompletableFuture<WorldSnapshot> refuse(Actor actor, Remarks remarks) {
        return actor.task()
                .expect(
                        remarks.isEmpty() ? FOR_A_LATE_REASON : Duration.ZERO,
                        news -> {
                            if (remarks.isEmpty()) {
                                remarks.hear(news);
                            }
                            return null;
                        },
                        () -> {
                            throw remarks.refusal(
                                    "The server refused " + what + ", and gave no reason.");
                        });
    }
}
