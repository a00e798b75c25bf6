package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object left the world but still exists: someone picked it up. */
@Opcode(value = 0xF74A, ace = "PickupEvent")
public record Pickup(ObjectGuid guid, Stamp instanceStamp, Stamp positionStamp)
        implements ServerMessage {}
