package org.ispar.world.events;

import org.ispar.core.identity.TitleId;
import org.ispar.world.Event;

/** Fires when the player earns a title. */
public interface TitleGained extends Event {
    /** Which one. */
    TitleId title();
}
