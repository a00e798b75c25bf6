package org.ispar.world.events;

import org.ispar.world.Event;
import org.ispar.world.player.Confirmation;

/** Fires when the server withdraws a question that was not answered in time. */
public interface ConfirmationExpired extends Event {
    /** The question. */
    Confirmation confirmation();
}
