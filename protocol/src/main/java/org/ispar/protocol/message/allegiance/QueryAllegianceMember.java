package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a member's {@link AllegianceInfo}. */
@Opcode(0x027B)
public record QueryAllegianceMember(String name) implements GameAction {}
