package org.ispar.world.events;

import java.util.List;
import org.ispar.world.Event;

/** Fires when the server lists the channels that a member of its staff may join. */
public interface ChannelsListed extends Event {
    /** The server's names for them. */
    List<String> names();
}
