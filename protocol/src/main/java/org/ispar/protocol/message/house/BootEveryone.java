package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Puts every visitor out of the house. */
@Opcode(value = 0x025F, ace = "BootEveryone")
public record BootEveryone() implements GameAction {}
