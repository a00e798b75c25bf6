package org.ispar.client.combat;

import org.ispar.client.action.Failures;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.combat.MeleeAttack;
import org.ispar.protocol.message.combat.MissileAttack;

/** How to strike. */
public record Blow(AttackHeight height, double power) {
    public Blow {
        if (height.name().isEmpty()) {
            throw Failures.impossible("An attack is high, medium or low, not " + height + ".");
        }
        if (!(power >= 0 && power <= 1)) {
            throw Failures.impossible("An attack's power is from 0 to 1, not " + power + ".");
        }
    }

    GameAction at(ObjectGuid target, CombatMode mode) {
        return mode.equals(CombatMode.MISSILE)
                ? new MissileAttack(target, height, (float) power)
                : new MeleeAttack(target, height, (float) power);
    }
}
