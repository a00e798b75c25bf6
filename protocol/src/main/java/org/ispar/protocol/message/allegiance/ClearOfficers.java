package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes every office away. */
@Opcode(0x02A7)
public record ClearOfficers() implements GameAction {}
