package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player has killed something. */
@Opcode(0x01AD)
public record KillerNotification(String text) implements GameEvent {}
