package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A trade has begun. */
@Opcode(value = 0x01FD, ace = "RegisterTrade")
public record TradeRegistered(ObjectGuid initiator, ObjectGuid partner, double stamp)
        implements GameEvent {}
