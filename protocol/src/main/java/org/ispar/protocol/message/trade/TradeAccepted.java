package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One side accepts. */
@Opcode(value = 0x0202, ace = "AcceptTrade")
public record TradeAccepted(ObjectGuid player) implements GameEvent {}
