package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Puts one player out of the house. */
@Opcode(value = 0x024A, ace = "BootSpecificHouseGuest")
public record BootGuest(String name) implements GameAction {}
