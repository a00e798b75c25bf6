package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The player missed. */
@Opcode(value = 0x01B3, ace = "EvasionAttackerNotification")
public record TargetEvaded(String defender) implements GameEvent {}
