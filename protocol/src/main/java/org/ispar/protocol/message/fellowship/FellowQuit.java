package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member, perhaps the player, has left. */
@Opcode(value = 0x00A3, ace = "FellowshipQuit")
public record FellowQuit(ObjectGuid fellow) implements GameEvent {}
