package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** How high a blow or a shot is aimed. */
public final class AttackHeight extends Named {
    public static final AttackHeight HIGH = new AttackHeight(1);
    public static final AttackHeight MEDIUM = new AttackHeight(2);
    public static final AttackHeight LOW = new AttackHeight(3);

    private AttackHeight(int value) {
        super(value);
    }

    /** The height with this number, named or not. */
    public static AttackHeight of(int value) {
        return canonical(new AttackHeight(value));
    }
}
