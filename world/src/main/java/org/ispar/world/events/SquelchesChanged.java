package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.Squelches;

/** Fires when the player's squelches or filters change, and at login if it has any. */
public interface SquelchesChanged extends Event {
    /** As they were before the change. */
    Squelches before();

    /** As they are after it. */
    Squelches after();
}
