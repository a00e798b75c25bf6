package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member, perhaps the player, was sent away. */
@Opcode(value = 0x00A4, ace = "FellowshipDismiss")
public record FellowDismissed(ObjectGuid fellow) implements GameEvent {}
