package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A barber offers to change how the player looks now. */
@Opcode(value = 0x0075, ace = "StartBarber")
public record StartBarber(BarberStyle style) implements GameEvent {}
