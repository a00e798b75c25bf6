package org.ispar.world.events;

import org.ispar.world.objects.ClientObject;

/**
 * Fires when a known object changes container, wielder or the location that it is worn at, or is
 * put in another slot. It does not fire for the neighbours that shift to make room. A server may
 * tell one move in two steps, such as the container and then the slot.
 */
public interface ObjectMoved extends ObjectEvent {
    /** The object before the move. */
    ClientObject before();

    /** The object after the move. */
    ClientObject after();
}
