package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.BarberOffer;

/**
 * Fires each time that a barber offers to change the character's looks, and when the offer is
 * taken.
 */
public interface BarberChanged extends Event {
    /** The offer; empty once it is taken. */
    Optional<BarberOffer> offer();
}
