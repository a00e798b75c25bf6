package org.ispar.world.events;

import java.util.List;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.Event;

/**
 * Fires when the server says which rooms are open to the player: at login, and when it joins or
 * leaves one or an allegiance.
 */
public interface ChatRoomsListed extends Event {
    /** The rooms, whether or not the player listens to them. */
    List<ChatRoom> rooms();
}
