package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to die. */
@Opcode(value = 0x0279, ace = "Suicide")
public record Suicide() implements GameAction {}
