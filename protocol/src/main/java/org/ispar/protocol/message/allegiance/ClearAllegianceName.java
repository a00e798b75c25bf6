package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes the allegiance's name away. */
@Opcode(value = 0x0031, ace = "ClearAllegianceName")
public record ClearAllegianceName() implements GameAction {}
