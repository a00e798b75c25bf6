package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to trade with a player. */
@Opcode(value = 0x01F6, ace = "OpenTradeNegotiations")
public record OpenTrade(ObjectGuid partner) implements GameAction {}
