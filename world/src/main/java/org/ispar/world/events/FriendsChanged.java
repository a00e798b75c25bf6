package org.ispar.world.events;

import java.util.List;
import org.ispar.world.Event;
import org.ispar.world.player.Friend;

/**
 * Fires when the list of friends changes, or one of them logs in or off, and at login if there are
 * any.
 */
public interface FriendsChanged extends Event {
    /** The list before the change. */
    List<Friend> before();

    /** The list after it. */
    List<Friend> after();
}
