package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One side takes a thing back. ACE never sends it. */
@Opcode(value = 0x0201, ace = "RemoveFromTrade")
public record TradeItemRemoved(ObjectGuid item, TradeSide side) implements GameEvent {}
