package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player into the house. */
@Opcode(0x0245)
public record AddGuest(String name) implements GameAction {}
