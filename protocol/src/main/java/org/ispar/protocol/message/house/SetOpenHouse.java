package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether anyone may enter. */
@Opcode(value = 0x0247, ace = "SetOpenHouseStatus")
public record SetOpenHouse(boolean open) implements GameAction {}
