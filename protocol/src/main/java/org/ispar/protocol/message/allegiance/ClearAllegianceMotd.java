package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes the message of the day away. */
@Opcode(value = 0x0256, ace = "ClearMotd")
public record ClearAllegianceMotd() implements GameAction {}
