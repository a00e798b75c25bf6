package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.objects.ClientObject;

/**
 * Fires when another object is selected, or the selection is cleared, as it is when its object
 * goes.
 */
public interface SelectionChanged extends Event {
    /** What is now selected. */
    Optional<ClientObject> object();
}
