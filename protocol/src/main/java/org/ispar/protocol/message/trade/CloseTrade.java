package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Ends the trade. */
@Opcode(value = 0x01F7, ace = "CloseTradeNegotiations")
public record CloseTrade() implements GameAction {}
