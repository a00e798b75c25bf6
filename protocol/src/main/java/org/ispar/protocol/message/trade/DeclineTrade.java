package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes back an acceptance. */
@Opcode(value = 0x01FB, ace = "DeclineTrade")
public record DeclineTrade() implements GameAction {}
