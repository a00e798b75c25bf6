package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes the allegiance's name away. */
@Opcode(0x0031)
public record ClearAllegianceName() implements GameAction {}
