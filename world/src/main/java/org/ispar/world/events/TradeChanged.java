package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.Trade;

/**
 * Fires when a trade opens or closes, a thing is put up or withdrawn, or either side accepts or
 * declines.
 */
public interface TradeChanged extends Event {
    /** The trade before the change; empty if it has just opened. */
    Optional<Trade> before();

    /** The trade after the change; empty if it has closed. */
    Optional<Trade> after();
}
