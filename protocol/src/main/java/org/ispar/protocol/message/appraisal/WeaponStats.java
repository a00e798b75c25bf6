package org.ispar.protocol.message.appraisal;

import org.ispar.core.value.Flags;

/** Some of a weapon's values. */
public final class WeaponStats extends Flags<WeaponStats> {
    public static final WeaponStats NONE = new WeaponStats(0x0);
    public static final WeaponStats ATTACK_SKILL = new WeaponStats(0x1);
    public static final WeaponStats MELEE_DEFENSE = new WeaponStats(0x2);
    public static final WeaponStats SPEED = new WeaponStats(0x4);
    public static final WeaponStats DAMAGE = new WeaponStats(0x8);
    public static final WeaponStats DAMAGE_VARIANCE = new WeaponStats(0x10);
    public static final WeaponStats DAMAGE_MOD = new WeaponStats(0x20);

    private WeaponStats(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static WeaponStats of(int bits) {
        return canonical(new WeaponStats(bits));
    }

    @Override
    protected WeaponStats withBits(int bits) {
        return of(bits);
    }
}
