package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** What a thing is used as in a fight. */
public final class CombatUse extends Named {
    public static final CombatUse NONE = new CombatUse(0);
    public static final CombatUse MELEE = new CombatUse(1);
    public static final CombatUse MISSILE = new CombatUse(2);
    public static final CombatUse AMMO = new CombatUse(3);
    public static final CombatUse SHIELD = new CombatUse(4);
    public static final CombatUse TWO_HANDED = new CombatUse(5);

    private CombatUse(int value) {
        super(value);
    }

    /** The use with this number, named or not. */
    public static CombatUse of(int value) {
        return canonical(new CombatUse(value));
    }
}
