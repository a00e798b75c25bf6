package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops the attack. */
@Opcode(value = 0x01B7, ace = "CancelAttack")
public record CancelAttack() implements GameAction {}
