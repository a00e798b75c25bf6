package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.objects.ClientObject;

/**
 * Fires when a toolbar slot is set or cleared, or its own object is added, changed or removed. A
 * change of any other object doesn't fire it.
 */
public interface ShortcutChanged extends Event {
    /** The slot, from 0 to 17. */
    int slot();

    /** What the slot now shows. */
    Optional<ClientObject> object();
}
