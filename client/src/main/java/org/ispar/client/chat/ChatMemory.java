package org.ispar.client.chat;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.ispar.client.action.SessionPart;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ChatRooms;
import org.ispar.protocol.message.chat.HearChannel;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.login.LoggedOff;
import org.jspecify.annotations.Nullable;

/** What the server has said that speech must repeat, and that the world has no use for. */
public final class ChatMemory implements SessionPart {
    private static final Set<ChatChannel> ANSWERED =
            Set.of(ChatChannel.PATRON, ChatChannel.MONARCH);

    private volatile @Nullable String lastTeller;
    private final Map<ChatChannel, String> lastSpeakers = new ConcurrentHashMap<>();
    private @Nullable String lastTold;
    private @Nullable ChatRooms rooms;
    private int roomRequests;

    /** The last player to send this one a tell. Any thread may call it. */
    Optional<String> lastTeller() {
        return Optional.ofNullable(lastTeller);
    }

    /**
     * The last other player to speak to this one as a patron or a monarch. Any thread may call it.
     */
    Optional<String> lastSpeaker(ChatChannel channel) {
        return Optional.ofNullable(lastSpeakers.get(channel));
    }

    Optional<String> lastTold() {
        return Optional.ofNullable(lastTold);
    }

    void told(String name) {
        lastTold = name;
    }

    int nextRoomRequest() {
        return ++roomRequests;
    }

    /** The server's number for a room. Until it names one, the room's own number serves. */
    int idOf(ChatRoom room) {
        int id = rooms == null ? 0 : rooms.idOf(room);
        return id == 0 ? room.value() : id;
    }

    boolean hasAllegianceRoom() {
        return rooms != null && rooms.allegiance() != 0;
    }

    @Override
    public void hear(ServerMessage message) {
        switch (SessionPart.unwrapped(message)) {
            case HearTell tell
                    when tell.sender().isPlayer() && !tell.sender().equals(tell.target()) ->
                    lastTeller = tell.senderName();
            case HearChannel said
                    when ANSWERED.contains(said.channel()) && !said.senderName().isEmpty() ->
                    lastSpeakers.put(said.channel(), said.senderName());
            case ChatRooms latest -> rooms = latest;
            case LoggedOff _ -> {
                lastTeller = null;
                lastTold = null;
                lastSpeakers.clear();
                rooms = null;
            }
            default -> {}
        }
    }

    @Override
    public void disconnected() {
        rooms = null;
    }
}
