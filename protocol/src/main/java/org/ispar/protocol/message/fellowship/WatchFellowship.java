package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the client wants to be told the members' vitals. */
@Opcode(value = 0x00A6, ace = "FellowshipUpdateRequest")
public record WatchFellowship(boolean watching) implements GameAction {}
