package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;
import org.ispar.world.player.Trade;

/**
 * Secure trade with another player. {@link Player#trade} shows the trade that is open, whoever
 * opened it, and {@link org.ispar.world.events.TradeChanged} tells of each change. With none open,
 * all but {@link #openTrade} and {@link #closeTrade} are impossible.
 */
public interface Trading {
    /** Walks up to a player and opens a trade. Both must be in peace mode. */
    Action<Trade> openTrade(ClientObject partner);

    /** Puts up something that the player carries. Both sides then have to accept anew. */
    Action<WorldSnapshot> offer(ClientObject item);

    /**
     * Accepts the trade as it stood when this was called; it is impossible if the partner's offer
     * has changed by its turn. If the partner has accepted already, it ends once the things have
     * changed hands. If not, it ends at once, and they do when the partner accepts.
     */
    Action<WorldSnapshot> acceptTrade();

    /** Takes the player's acceptance back. */
    Action<WorldSnapshot> declineTrade();

    /** Clears the offers of both sides. */
    Action<WorldSnapshot> resetTrade();

    /** Ends the trade, if one is open. */
    Action<WorldSnapshot> closeTrade();
}
