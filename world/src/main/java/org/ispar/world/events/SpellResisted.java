package org.ispar.world.events;

import org.ispar.world.Event;

/**
 * Fires when a creature resists the player's spell, or the player resists another's. Like {@link
 * SpellDamage}, it is read from a line of chat.
 */
public interface SpellResisted extends Event {
    /** The name of the other side; the server gives no guid. */
    String opponentName();

    /** Whether it was the player who resisted. */
    boolean playerResisted();
}
