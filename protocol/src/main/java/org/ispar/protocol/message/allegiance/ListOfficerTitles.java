package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for the names of the offices, which come as text. */
@Opcode(value = 0x003D, ace = "ListAllegianceOfficerTitles")
public record ListOfficerTitles() implements GameAction {}
