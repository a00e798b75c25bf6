package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the player's house. */
@Opcode(0x0262)
public record RecallToHouse() implements GameAction {}
