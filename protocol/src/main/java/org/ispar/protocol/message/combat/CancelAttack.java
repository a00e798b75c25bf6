package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops the attack. */
@Opcode(0x01B7)
public record CancelAttack() implements GameAction {}
