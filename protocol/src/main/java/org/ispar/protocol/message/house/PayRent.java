package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Pays rent with the things listed. */
@Opcode(value = 0x0221, ace = "RentHouse")
public record PayRent(ObjectGuid crystal, List<ObjectGuid> payment) implements GameAction {}
