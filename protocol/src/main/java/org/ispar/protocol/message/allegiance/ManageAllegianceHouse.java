package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Changes or asks what members may do in the monarch's house. */
@Opcode(value = 0x0042, ace = "DoAllegianceHouseAction")
public record ManageAllegianceHouse(HouseAction action) implements GameAction {}
