package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Clears the offers. */
@Opcode(value = 0x0204, ace = "ResetTrade")
public record ResetTrade() implements GameAction {}
