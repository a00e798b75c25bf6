package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a member's office away. */
@Opcode(0x02A5)
public record RemoveOfficer(String name) implements GameAction {}
