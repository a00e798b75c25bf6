package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.TradeEnd;
import org.ispar.protocol.message.GameEvent;

/** The trade is over. */
@Opcode(value = 0x01FF, ace = "CloseTrade")
public record TradeClosed(TradeEnd reason) implements GameEvent {}
