package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether any member may recruit. */
@Opcode(value = 0x0291, ace = "FellowshipChangeOpenness")
public record SetFellowshipOpen(boolean open) implements GameAction {}
