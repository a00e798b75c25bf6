package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Clears the offers. */
@Opcode(0x0204)
public record ResetTrade() implements GameAction {}
