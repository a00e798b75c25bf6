package org.ispar.protocol.message.movement;

import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The player enters portal space. The position that follows repeats the stamp. */
@Opcode(value = 0xF751, ace = "PlayerTeleport")
public record PlayerTeleport(@Aligned Stamp teleportStamp) implements ServerMessage {}
