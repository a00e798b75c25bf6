package org.ispar.protocol.message.trade;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Offers a thing. */
@Opcode(value = 0x01F8, ace = "AddToTrade")
public record AddToTrade(ObjectGuid item, int slot) implements GameAction {}
