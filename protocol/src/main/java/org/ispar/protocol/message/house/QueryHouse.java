package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the player's {@link HouseData}. */
@Opcode(value = 0x021E, ace = "HouseQuery")
public record QueryHouse() implements GameAction {}
