package org.ispar.world.events;

import org.ispar.world.objects.ClientObject;

/**
 * Fires when the server first describes an object: it came into sight, was made, or is being shown
 * in a container. It never fires twice for a guid without an {@link ObjectRemoved} between.
 */
public interface ObjectAdded extends ObjectEvent {
    /** The object, as first described. */
    ClientObject object();
}
