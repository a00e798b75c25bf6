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

    record OfRooms(WorldSnapshot world, List<ChatRoom> rooms) implements ChatRoomsListed {}

    record OfChannels(WorldSnapshot world, List<String> names) implements ChannelsListed {}

    record OfListeners(WorldSnapshot world, List<String> names) implements ChannelListenersListed {}
}
