package org.ispar.client.chat;

import java.util.Optional;
import org.ispar.client.action.SessionPart;
import org.ispar.core.terms.ChatRoom;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ChatRooms;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.login.LoggedOff;
import org.jspecify.annotations.Nullable;

/** What the server has said that speech must repeat, and that the world has no use for. */
public final class ChatMemory implements SessionPart {
    private volatile @Nullable String lastTeller;
    private @Nullable ChatRooms rooms;
    private int roomRequests;

    /** The last player to send this one a tell. Any thread may call it. */
    Optional<String> lastTeller() {
        return Optional.ofNullable(lastTeller);
    }

    int nextRoomRequest() {
        return ++roomRequests;
    }

    /** The server's number for a room. Until it names one, the room's own number serves. */
    int idOf(ChatRoom room) {
        int id = rooms == null ? 0 : idIn(rooms, room);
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
            case ChatRooms latest -> rooms = latest;
            case LoggedOff _ -> {
                lastTeller = null;
                rooms = null;
            }
            default -> {}
        }
    }

    @Override
    public void disconnected() {
        rooms = null;
    }

    private static int idIn(ChatRooms rooms, ChatRoom room) {
        if (room.equals(ChatRoom.ALLEGIANCE)) {
            return rooms.allegiance();
        }
        return room.equals(ChatRoom.SOCIETY) ? rooms.society() : room.value();
    }
}
