package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Buys a dwelling with the things listed. */
@Opcode(value = 0x021C, ace = "BuyHouse")
public record BuyHouse(ObjectGuid crystal, List<ObjectGuid> payment) implements GameAction {}
