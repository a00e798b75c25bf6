package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player into the house. */
@Opcode(value = 0x0245, ace = "AddPermanentGuest")
public record AddGuest(String name) implements GameAction {}
