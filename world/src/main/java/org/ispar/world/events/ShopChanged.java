package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.Shop;

/**
 * Fires when a vendor lists its wares, as it does when used and after each deal, and when the shop
 * closes.
 */
public interface ShopChanged extends Event {
    /** The shop as it now is; empty if it has closed. */
    Optional<Shop> shop();
}
