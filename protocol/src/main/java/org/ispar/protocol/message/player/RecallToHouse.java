package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the player's house. */
@Opcode(value = 0x0262, ace = "TeleToHouse")
public record RecallToHouse() implements GameAction {}
