package org.ispar.protocol.message.combat;

import org.ispar.core.terms.CombatMode;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to change between peace, melee, missile and magic mode. */
@Opcode(value = 0x0053, ace = "ChangeCombatMode")
public record ChangeCombatMode(CombatMode mode) implements GameAction {}
