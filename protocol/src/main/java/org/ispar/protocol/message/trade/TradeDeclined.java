package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One side takes back its acceptance. */
@Opcode(value = 0x0203, ace = "DeclineTrade")
public record TradeDeclined(ObjectGuid player) implements GameEvent {}
