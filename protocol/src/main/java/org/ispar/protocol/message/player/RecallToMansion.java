package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to go to the allegiance's mansion or villa. */
@Opcode(0x0278)
public record RecallToMansion() implements GameAction {}
