package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the arena of player killers. */
@Opcode(value = 0x0027, ace = "TeleToPkArena")
public record RecallToPkArena() implements GameAction {}
