package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Bars a player from the allegiance. */
@Opcode(value = 0x02A1, ace = "AddAllegianceBan")
public record AddAllegianceBan(String name) implements GameAction {}
