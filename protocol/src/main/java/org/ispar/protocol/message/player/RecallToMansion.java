package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the allegiance's mansion or villa. */
@Opcode(value = 0x0278, ace = "TeleToMansion")
public record RecallToMansion() implements GameAction {}
