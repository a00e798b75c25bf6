package org.ispar.protocol.message.chat;

import java.util.List;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.value.Named;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameEvent;

/** The id of each room that the player may speak in, or 0. */
@Opcode(value = 0x0295, ace = "SetTurbineChatChannels")
public record ChatRooms(
        @U32 int allegiance,
        @U32 int general,
        @U32 int trade,
        @U32 int lookingForGroup,
        @U32 int roleplay,
        @U32 int olthoi,
        @U32 int society,
        @U32 int celestialHand,
        @U32 int eldrytchWeb,
        @U32 int radiantBlood)
        implements GameEvent {
    /** The id of a room, or 0. */
    public int idOf(ChatRoom room) {
        var ids =
                List.of(
                        0,
                        allegiance,
                        general,
                        trade,
                        lookingForGroup,
                        roleplay,
                        society,
                        celestialHand,
                        eldrytchWeb,
                        radiantBlood,
                        olthoi);
        return room.name().isPresent() ? ids.get(room.value()) : 0;
    }

    /** The rooms that have an id. */
    public List<ChatRoom> open() {
        return Named.all(ChatRoom.class).stream().filter(room -> idOf(room) != 0).toList();
    }
}
