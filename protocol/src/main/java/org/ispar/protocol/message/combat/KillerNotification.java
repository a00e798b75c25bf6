package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player has killed something. */
@Opcode(value = 0x01AD, ace = "KillerNotification")
public record KillerNotification(String text) implements GameEvent {}
