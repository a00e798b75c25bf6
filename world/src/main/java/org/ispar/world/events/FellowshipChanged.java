package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.Fellowship;

/**
 * Fires when the player joins or leaves a fellowship, or anything in it changes, its members'
 * vitals too.
 */
public interface FellowshipChanged extends Event {
    /** The fellowship before the change; empty if the player has just joined. */
    Optional<Fellowship> before();

    /** The fellowship after the change; empty if the player is no longer in it. */
    Optional<Fellowship> after();
}
