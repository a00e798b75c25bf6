package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives the dwelling up. */
@Opcode(0x021F)
public record AbandonHouse() implements GameAction {}
