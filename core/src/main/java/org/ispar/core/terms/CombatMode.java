package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** How a creature stands ready to fight. */
public final class CombatMode extends Named {
    public static final CombatMode PEACE = new CombatMode(1);
    public static final CombatMode MELEE = new CombatMode(2);
    public static final CombatMode MISSILE = new CombatMode(4);
    public static final CombatMode MAGIC = new CombatMode(8);

    private CombatMode(int value) {
        super(value);
    }

    /** The mode with this number, named or not. */
    public static CombatMode of(int value) {
        return canonical(new CombatMode(value));
    }
}
