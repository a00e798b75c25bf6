package org.ispar.world.events;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.Event;

/** An event about one object: the kind that a listener for one guid gets. */
public interface ObjectEvent extends Event {
    /** The object that it is about. */
    ObjectGuid guid();
}
