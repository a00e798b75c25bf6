package org.ispar.protocol.message.movement;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object's velocity and spin, as at the start of a jump. */
@Opcode(value = 0xF74E, ace = "VectorUpdate")
public record UpdateVector(
        ObjectGuid guid, Vector3 velocity, Vector3 omega, Stamp instanceStamp, Stamp vectorStamp)
        implements ServerMessage {}
