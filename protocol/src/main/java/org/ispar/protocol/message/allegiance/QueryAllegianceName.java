package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the allegiance's name, which comes as text. */
@Opcode(value = 0x0030, ace = "QueryAllegianceName")
public record QueryAllegianceName() implements GameAction {}
