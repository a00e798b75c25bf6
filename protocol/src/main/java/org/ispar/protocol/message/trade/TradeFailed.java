package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A thing can't be traded. */
@Opcode(value = 0x0207, ace = "TradeFailure")
public record TradeFailed(ObjectGuid item, WeenieError error) implements GameEvent {}
