package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the message of the day, which comes as text. */
@Opcode(value = 0x0255, ace = "QueryMotd")
public record QueryAllegianceMotd() implements GameAction {}
