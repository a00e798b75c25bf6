package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the allegiance's bind stone. */
@Opcode(value = 0x02AB, ace = "RecallAllegianceHometown")
public record RecallToHometown() implements GameAction {}
