package org.ispar.protocol.message.trade;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Ends the trade. */
@Opcode(0x01F7)
public record CloseTrade() implements GameAction {}
