package org.ispar.protocol.message.combat;

import org.ispar.core.terms.DamageType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.AttackConditions;
import org.ispar.protocol.message.GameEvent;

/**
 * The player hit someone, for a fraction of their health. The conditions take two words, and the
 * second has no known bit.
 */
@Opcode(value = 0x01B1, ace = "AttackerNotification")
public record DamageDealt(
        String defender,
        DamageType damageType,
        double fraction,
        int damage,
        boolean critical,
        AttackConditions conditions,
        int moreConditions)
        implements GameEvent {}
