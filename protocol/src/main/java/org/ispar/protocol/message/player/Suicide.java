package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to die. */
@Opcode(0x0279)
public record Suicide() implements GameAction {}
