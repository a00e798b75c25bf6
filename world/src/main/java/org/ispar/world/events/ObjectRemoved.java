package org.ispar.world.events;

import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.RemovalReason;

/** Fires when a known object is forgotten. Being picked up is a move, not a removal. */
public interface ObjectRemoved extends ObjectEvent {
    /** The object as it last was. */
    ClientObject object();

    /** Why it went. */
    RemovalReason reason();
}
