package org.ispar.world.events;

import org.ispar.core.space.Position;
import org.ispar.world.Event;

/** Fires when the server refuses the player's movement and puts it back. */
public interface PositionForced extends Event {
    /** Where the player now is. */
    Position position();
}
