package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Names a level of office. */
@Opcode(value = 0x003C, ace = "SetAllegianceOfficerTitle")
public record SetOfficerTitle(OfficerLevel level, String title) implements GameAction {}
