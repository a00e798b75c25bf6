package org.ispar.protocol.message.house;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a dwelling's {@link HouseProfile}. ACE reads it and does nothing. */
@Opcode(value = 0x0258, ace = "QueryLord")
public record QueryCrystal(ObjectGuid crystal) implements GameAction {}
