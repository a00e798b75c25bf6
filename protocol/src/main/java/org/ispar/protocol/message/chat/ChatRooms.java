package org.ispar.protocol.message.chat;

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
        implements GameEvent {}
