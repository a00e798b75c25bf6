package org.ispar.protocol.message.house;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How a purchase or a payment ended. */
@Opcode(value = 0x0259, ace = "HouseTransaction")
public record HouseTransaction(WeenieError error) implements GameEvent {}
