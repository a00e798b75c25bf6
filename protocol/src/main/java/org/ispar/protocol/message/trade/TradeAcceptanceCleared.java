package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Neither side accepts any longer. */
@Opcode(value = 0x0208, ace = "ClearTradeAcceptance")
public record TradeAcceptanceCleared() implements GameEvent {}
