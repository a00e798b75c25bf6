package org.ispar.world.player.chat;

import java.util.List;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChannelListenersListed;
import org.ispar.world.events.ChannelsListed;
import org.ispar.world.events.ChatRoomsListed;

/** The events for the server's lists of rooms, channels and listeners. */
final class ChatListings {
    private ChatListings() {}

    record ChatRoomsListedEvent(WorldSnapshot world, List<ChatRoom> rooms)
            implements ChatRoomsListed {}

    record ChannelsListedEvent(WorldSnapshot world, List<String> names) implements ChannelsListed {}

    record ChannelListenersListedEvent(WorldSnapshot world, List<String> names)
            implements ChannelListenersListed {}
}
