package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player has died. */
@Opcode(value = 0x01AC, ace = "VictimNotification")
public record VictimNotification(String text) implements GameEvent {}
