package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks who the officers are, which comes as text. */
@Opcode(value = 0x02A6, ace = "ListAllegianceOfficers")
public record ListOfficers() implements GameAction {}
