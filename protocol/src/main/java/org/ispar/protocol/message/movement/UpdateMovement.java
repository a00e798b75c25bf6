package org.ispar.protocol.message.movement;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** What an object does from now on. */
@Opcode(
        value = 0xF74C,
        ace = {"MovementEvent", "Motion"})
public record UpdateMovement(ObjectGuid guid, Stamp instanceStamp, MovementData data)
        implements ServerMessage {}
