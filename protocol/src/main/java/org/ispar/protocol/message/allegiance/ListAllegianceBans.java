package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks who is banned, which comes as text. */
@Opcode(value = 0x02A3, ace = "ListAllegianceBans")
public record ListAllegianceBans() implements GameAction {}
