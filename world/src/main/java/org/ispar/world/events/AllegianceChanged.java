package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.Allegiance;

/** Fires when the server describes the player's allegiance, and anything in it is new. */
public interface AllegianceChanged extends Event {
    /**
     * The allegiance before the change; empty if the player was in none, or it had not been
     * described.
     */
    Optional<Allegiance> before();

    /** The allegiance after the change; empty if the player is no longer in one. */
    Optional<Allegiance> after();
}
