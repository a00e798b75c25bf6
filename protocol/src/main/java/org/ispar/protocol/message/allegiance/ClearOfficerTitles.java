package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives the offices their usual names. */
@Opcode(value = 0x003E, ace = "ClearAllegianceOfficerTitles")
public record ClearOfficerTitles() implements GameAction {}
