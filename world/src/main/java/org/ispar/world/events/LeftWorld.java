package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when the player has logged off or the connection has ended, after each object has been
 * removed.
 */
public interface LeftWorld extends Event {
    /** The world as it was just before. */
    WorldSnapshot before();
}
