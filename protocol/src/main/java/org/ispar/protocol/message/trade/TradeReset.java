package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The offers are cleared. */
@Opcode(value = 0x0205, ace = "ResetTrade")
public record TradeReset(ObjectGuid player) implements GameEvent {}
