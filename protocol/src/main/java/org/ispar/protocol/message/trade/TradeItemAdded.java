package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One side offers a thing. */
@Opcode(value = 0x0200, ace = "AddToTrade")
public record TradeItemAdded(ObjectGuid item, TradeSide side, int slot) implements GameEvent {}
