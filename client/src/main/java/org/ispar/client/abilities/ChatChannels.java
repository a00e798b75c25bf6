package org.ispar.client.abilities;

import java.util.List;
import org.ispar.client.Action;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Player;

/** Joining and leaving the rooms, and the staff's channels. {@link Chat} speaks in them. */
public interface ChatChannels {
    /**
     * Sets whether the player hears a room. That is one of its {@link Player#option options}, and
     * may be set before it has the allegiance or society.
     */
    Action<WorldSnapshot> setListening(ChatRoom room, boolean listening);

    /** One may speak in a room without hearing it, even one's own words. */
    boolean isListening(ChatRoom room);

    /** Joins or leaves one of the staff's channels. It is refused for anyone else. */
    Action<WorldSnapshot> setListening(ChatChannel channel, boolean listening);

    /** Asks for the names of the channels that a member of the staff may join. */
    Action<List<String>> queryNames();

    /** Asks, as a member of the staff, who listens to one of its channels. */
    Action<List<String>> queryListeners(ChatChannel channel);
}
