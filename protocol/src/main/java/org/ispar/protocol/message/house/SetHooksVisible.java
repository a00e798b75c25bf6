package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether empty hooks show. */
@Opcode(value = 0x0266, ace = "SetHooksVisibility")
public record SetHooksVisible(boolean visible) implements GameAction {}
