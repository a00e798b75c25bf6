package org.ispar.protocol.message.house;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for a dwelling's {@link HouseProfile}. ACE reads it and does nothing. */
@Opcode(0x0258)
public record QueryCrystal(ObjectGuid crystal) implements GameAction {}
