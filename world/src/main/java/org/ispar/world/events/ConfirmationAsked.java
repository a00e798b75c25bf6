package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.Confirmation;

/** Fires when the server asks for a yes or a no, as for an invitation to a fellowship. */
public interface ConfirmationAsked extends Event {
    /** The question. */
    Confirmation confirmation();
}
