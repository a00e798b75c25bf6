package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the allegiance's name, which comes as text. */
@Opcode(0x0030)
public record QueryAllegianceName() implements GameAction {}
