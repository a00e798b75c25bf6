package org.ispar.protocol.message.house;

import org.ispar.core.terms.HouseType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the {@link AvailableHouses}. */
@Opcode(value = 0x0270, ace = "ListAvailableHouses")
public record ListAvailableHouses(HouseType type) implements GameAction {}
