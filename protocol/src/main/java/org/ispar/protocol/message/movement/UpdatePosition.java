package org.ispar.protocol.message.movement;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Where an object is now. */
@Opcode(value = 0xF748, ace = "UpdatePosition")
public record UpdatePosition(ObjectGuid guid, PositionPack pack) implements ServerMessage {}
