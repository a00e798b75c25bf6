package org.ispar.protocol.message.appraisal;

import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Wire;

/** How a weapon fights. */
@Wire
public record WeaponProfile(
        DamageType damageType,
        int speed,
        Skill skill,
        int damage,
        double variance,
        double damageModifier,
        double length,
        double maxVelocity,
        double offense,
        int maxVelocityEstimated) {}
