package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member, perhaps the player, has left. */
@Opcode(0x00A3)
public record FellowQuit(ObjectGuid fellow) implements GameEvent {}
