package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A repeated attack begins its next blow. */
@Opcode(value = 0x01B8, ace = "CombatCommenceAttack")
public record AttackBegun() implements GameEvent {}
