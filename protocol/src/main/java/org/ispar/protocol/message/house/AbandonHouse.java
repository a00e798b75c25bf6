package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives the dwelling up. */
@Opcode(value = 0x021F, ace = "AbandonHouse")
public record AbandonHouse() implements GameAction {}
