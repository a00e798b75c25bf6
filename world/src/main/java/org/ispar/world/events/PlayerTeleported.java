package org.ispar.world.events;

import org.ispar.core.space.Position;
import org.ispar.world.Event;

/** Fires when a teleport puts the player at its destination. What stands there may arrive later. */
public interface PlayerTeleported extends Event {
    /** Where the player now is. */
    Position position();
}
