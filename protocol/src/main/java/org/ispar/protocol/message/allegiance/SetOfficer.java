package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Makes a member an officer. */
@Opcode(value = 0x003B, ace = "SetAllegianceOfficer")
public record SetOfficer(String name, OfficerLevel level) implements GameAction {}
