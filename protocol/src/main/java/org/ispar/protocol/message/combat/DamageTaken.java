package org.ispar.protocol.message.combat;

import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.AttackConditions;
import org.ispar.protocol.message.GameEvent;

/** Someone hit the player. The conditions take two words, and the second has no known bit. */
@Opcode(value = 0x01B2, ace = "DefenderNotification")
public record DamageTaken(
        String attacker,
        DamageType damageType,
        double fraction,
        int damage,
        BodyPart location,
        boolean critical,
        AttackConditions conditions,
        int moreConditions)
        implements GameEvent {}
