package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player has died. */
@Opcode(0x01AC)
public record VictimNotification(String text) implements GameEvent {}
