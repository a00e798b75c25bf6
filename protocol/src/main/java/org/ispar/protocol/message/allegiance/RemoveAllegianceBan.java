package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lifts a ban. */
@Opcode(value = 0x02A2, ace = "RemoveAllegianceBan")
public record RemoveAllegianceBan(String name) implements GameAction {}
