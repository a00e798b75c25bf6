package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether empty hooks show. */
@Opcode(0x0266)
public record SetHooksVisible(boolean visible) implements GameAction {}
