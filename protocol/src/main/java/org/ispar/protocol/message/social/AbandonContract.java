package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Gives a contract up. */
@Opcode(value = 0x0316, ace = "AbandonContract")
public record AbandonContract(int id) implements GameAction {}
