package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object's physics state changed: a door opened, a player appeared. */
@Opcode(value = 0xF74B, ace = "SetState")
public record SetState(ObjectGuid guid, PhysicsState state, Stamp instanceStamp, Stamp stateStamp)
        implements ServerMessage {}
