package org.ispar.world.events;

import org.ispar.world.Event;

/**
 * Fires when the player kills something. The server names the victim only in its text; a corpse is
 * added, and the creature removed, a moment later.
 */
public interface CreatureKilled extends Event {
    /** The server's account of it. */
    String text();
}
