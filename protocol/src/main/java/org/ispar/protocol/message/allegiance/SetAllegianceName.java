package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Names the allegiance. */
@Opcode(value = 0x0033, ace = "SetAllegianceName")
public record SetAllegianceName(String name) implements GameAction {}
