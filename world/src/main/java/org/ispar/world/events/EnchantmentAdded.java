package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.Enchantment;

/**
 * Fires when a spell takes effect on the player or is renewed, and for the vitae and cooldowns. It
 * does not fire for those in force on entering the world.
 */
public interface EnchantmentAdded extends Event {
    /** The enchantment. */
    Enchantment enchantment();
}
