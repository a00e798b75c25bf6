package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a member's {@link AllegianceInfo}. */
@Opcode(value = 0x027B, ace = "AllegianceInfoRequest")
public record QueryAllegianceMember(String name) implements GameAction {}
