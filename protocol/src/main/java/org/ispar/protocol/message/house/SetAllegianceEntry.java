package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the allegiance may enter. */
@Opcode(0x0267)
public record SetAllegianceEntry(boolean allowed) implements GameAction {}
