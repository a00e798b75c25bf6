package org.ispar.protocol.message.combat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Begins shooting at a target, with an accuracy from 0 to 1. */
@Opcode(value = 0x000A, ace = "TargetedMissileAttack")
public record MissileAttack(ObjectGuid target, AttackHeight height, float accuracy)
        implements GameAction {}
