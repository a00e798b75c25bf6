package org.ispar.protocol.message.combat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Begins striking a target, with a power from 0 to 1. */
@Opcode(value = 0x0008, ace = "TargetedMeleeAttack")
public record MeleeAttack(ObjectGuid target, AttackHeight height, float power)
        implements GameAction {}
