package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a member's office away. */
@Opcode(value = 0x02A5, ace = "RemoveAllegianceOfficer")
public record RemoveOfficer(String name) implements GameAction {}
