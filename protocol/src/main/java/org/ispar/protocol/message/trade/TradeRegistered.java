package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A trade has begun. */
@Opcode(0x01FD)
public record TradeRegistered(ObjectGuid initiator, ObjectGuid partner, double stamp)
        implements GameEvent {}
