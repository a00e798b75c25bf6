package org.ispar.protocol.message.movement;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/**
 * A position and a movement in one, as retail sent after a lifestone recall. ACE never sends it.
 */
@Opcode(value = 0xF619, ace = "PositionAndMovement")
public record UpdatePositionAndMovement(ObjectGuid guid, PositionPack pack, MovementData data)
        implements ServerMessage {}
