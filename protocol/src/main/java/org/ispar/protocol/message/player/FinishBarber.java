package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** How the player wants to look. */
@Opcode(value = 0x0311, ace = "FinishBarber")
public record FinishBarber(BarberStyle style) implements GameAction {}
