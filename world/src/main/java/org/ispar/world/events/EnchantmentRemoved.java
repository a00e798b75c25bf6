package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.Enchantment;

/**
 * Fires when the server ends an enchantment on the player: it ran out, was dispelled, or was lost
 * in death.
 */
public interface EnchantmentRemoved extends Event {
    /** The enchantment that ended. */
    Enchantment enchantment();
}
