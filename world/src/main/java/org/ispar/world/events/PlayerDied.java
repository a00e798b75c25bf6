package org.ispar.world.events;

import org.ispar.world.Event;

/**
 * Fires when the player dies. Some seconds later the server moves it to its lifestone, and play
 * goes on.
 */
public interface PlayerDied extends Event {
    /** The server's account of it, or ours where it gives none. */
    String text();
}
