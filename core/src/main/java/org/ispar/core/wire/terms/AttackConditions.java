package org.ispar.core.wire.terms;

import org.ispar.core.value.Flags;

/** What was special about a blow. */
public final class AttackConditions extends Flags<AttackConditions> {
    public static final AttackConditions NONE = new AttackConditions(0x0);
    public static final AttackConditions CRITICAL_PROTECTION_AUGMENTATION =
            new AttackConditions(0x1);
    public static final AttackConditions RECKLESSNESS = new AttackConditions(0x2);
    public static final AttackConditions SNEAK_ATTACK = new AttackConditions(0x4);
    public static final AttackConditions OVERPOWER = new AttackConditions(0x8);

    private AttackConditions(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static AttackConditions of(int bits) {
        return canonical(new AttackConditions(bits));
    }

    @Override
    protected AttackConditions withBits(int bits) {
        return of(bits);
    }
}
