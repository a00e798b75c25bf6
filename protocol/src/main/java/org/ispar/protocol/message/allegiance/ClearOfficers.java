package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes every office away. */
@Opcode(value = 0x02A7, ace = "ClearAllegianceOfficers")
public record ClearOfficers() implements GameAction {}
