package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Neither side accepts any longer. */
@Opcode(0x0208)
public record TradeAcceptanceCleared() implements GameEvent {}
