package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the client wants to be told the members' vitals. */
@Opcode(0x00A6)
public record WatchFellowship(boolean watching) implements GameAction {}
