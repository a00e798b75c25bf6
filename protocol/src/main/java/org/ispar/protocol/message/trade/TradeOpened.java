package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The trade's window is to open. ACE never sends it. */
@Opcode(value = 0x01FE, ace = "OpenTrade")
public record TradeOpened(ObjectGuid partner) implements GameEvent {}
