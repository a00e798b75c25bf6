package org.ispar.world.events;

import java.util.List;
import org.ispar.world.Event;

/** Fires when the server lists who listens to the staff's channel that was asked about. */
public interface ChannelListenersListed extends Event {
    /** The characters' names. */
    List<String> names();
}
