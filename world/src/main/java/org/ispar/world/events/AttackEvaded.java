package org.ispar.world.events;

import org.ispar.world.Event;

/** Fires when a blow or a missile misses: the player's own, or one aimed at the player. */
public interface AttackEvaded extends Event {
    /** The name of the other party; the server gives no guid. */
    String opponentName();

    /** Whether it was the player who evaded. */
    boolean playerEvaded();
}
