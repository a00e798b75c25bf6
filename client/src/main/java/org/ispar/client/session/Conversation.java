package org.ispar.client.session;

import java.time.Duration;
import java.util.Optional;
import org.ispar.client.action.SessionPart;
import org.ispar.client.action.TaskHost;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatRoom;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.ChatRooms;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.player.ConfirmationDone;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeSide;
import org.jspecify.annotations.Nullable;

/**
 * What the server has said that the client must repeat or answer, and that the world has no use
 * for.
 */
public final class Conversation implements SessionPart {
    private final TaskHost stage;
    private volatile @Nullable String lastTeller;
    private @Nullable ChatRooms rooms;
    private TradeRegistered trade = new TradeRegistered(ObjectGuid.NONE, ObjectGuid.NONE, 0);
    private int roomRequests;
    private long offeredNanos;

    Conversation(TaskHost stage) {
        this.stage = stage;
    }

    /** The last player to send this one a tell. Any thread may call it. */
    public Optional<String> lastTeller() {
        return Optional.ofNullable(lastTeller);
    }

    /** How the latest trade began. */
    public TradeRegistered trade() {
        return trade;
    }

    /** The time since the player last put something up, or else since the trade began. */
    public Duration sinceOffer() {
        return Duration.ofNanos(stage.nowNanos() - offeredNanos);
    }

    public int nextRoomRequest() {
        return ++roomRequests;
    }

    /** The server's number for a room. Until it names one, the room's own number serves. */
    public int idOf(ChatRoom room) {
        int id = rooms == null ? 0 : idIn(rooms, room);
        return id == 0 ? room.value() : id;
    }

    public boolean hasAllegianceRoom() {
        return rooms != null && rooms.allegiance() != 0;
    }

    @Override
    public void hear(ServerMessage message) {
        switch (message instanceof EventMessage envelope ? envelope.event() : message) {
            case HearTell tell
                    when tell.sender().isPlayer() && !tell.sender().equals(tell.target()) ->
                    lastTeller = tell.senderName();
            case ChatRooms latest -> rooms = latest;
            case TradeRegistered latest -> {
                trade = latest;
                offeredNanos = stage.nowNanos();
            }
            case TradeItemAdded added when added.side().equals(TradeSide.SELF) ->
                    offeredNanos = stage.nowNanos();
            // Until it is answered, ACE asks no other question of its type.
            case ConfirmationDone expired ->
                    stage.send(new ConfirmationResponse(expired.type(), expired.context(), false));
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
