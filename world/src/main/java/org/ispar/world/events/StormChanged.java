package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.StormLevel;

/** Fires for each news of a portal storm. */
public interface StormChanged extends Event {
    /** How near it now is. */
    StormLevel level();
}
