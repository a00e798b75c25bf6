package org.ispar.client.items;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.InventoryRefused;

/** Requests that the server refuses by naming an item. */
public final class ItemRequest {
    /** ACE gives up on leading the character to a thing after 15 s, and an animation follows. */
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /** The reasons that come as a line of chat, and not as an error or a notice. */
    private static final Predicate<Remark> REASON_LINES =
            Phrases.words(
                    "You cannot pick up more than ",
                    "You have solved this quest too ",
                    "You may complete this quest again in ",
                    "You allow .+ to examine your ");

    private ItemRequest() {}

    /**
     * The caller adds what shows that it was done.
     *
     * @param purpose completes "the request …", as in "to drop the Apple"
     * @param items those that a refusal may name
     */
    public static Request of(String purpose, GameAction message, ObjectGuid... items) {
        return refusable(Request.deferred("the request " + purpose, message, TIMEOUT), items);
    }

    /** One that needs no walk and no animation. */
    static Request withinThePacks(String purpose, GameAction message, ObjectGuid... items) {
        return refusable(Request.immediate("the request " + purpose, message), items);
    }

    /** A quest's refusal names no item. */
    private static Request refusable(Request request, ObjectGuid... items) {
        var named = List.of(items);
        return request.owning(REASON_LINES)
                .owningAnyComplaint()
                .refusedBy(
                        InventoryRefused.class,
                        refusal -> refusal.item().isNone() || named.contains(refusal.item()),
                        InventoryRefused::error);
    }
}
