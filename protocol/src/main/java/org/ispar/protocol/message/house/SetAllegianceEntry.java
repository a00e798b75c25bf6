package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the allegiance may enter. */
@Opcode(value = 0x0267, ace = "ModifyAllegianceGuestPermission")
public record SetAllegianceEntry(boolean allowed) implements GameAction {}
