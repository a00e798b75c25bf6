package org.ispar.world.events;

import org.ispar.world.objects.ClientObject;

/**
 * Fires when a known object changes in anything but who holds it: a property, its stack size, its
 * health or its appraisal. Walking about is not such a change.
 */
public interface ObjectUpdated extends ObjectEvent {
    /** The object before the change. */
    ClientObject before();

    /** The object after the change. */
    ClientObject after();
}
