package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Names the allegiance. */
@Opcode(0x0033)
public record SetAllegianceName(String name) implements GameAction {}
