package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Someone missed the player. */
@Opcode(value = 0x01B4, ace = "EvasionDefenderNotification")
public record PlayerEvaded(String attacker) implements GameEvent {}
