package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** The kinds of damage. */
public final class DamageType extends Flags<DamageType> {
    public static final DamageType NONE = new DamageType(0x0);
    public static final DamageType SLASH = new DamageType(0x1);
    public static final DamageType PIERCE = new DamageType(0x2);
    public static final DamageType BLUDGEON = new DamageType(0x4);
    public static final DamageType COLD = new DamageType(0x8);
    public static final DamageType FIRE = new DamageType(0x10);
    public static final DamageType ACID = new DamageType(0x20);
    public static final DamageType ELECTRIC = new DamageType(0x40);
    public static final DamageType HEALTH = new DamageType(0x80);
    public static final DamageType STAMINA = new DamageType(0x100);
    public static final DamageType MANA = new DamageType(0x200);
    public static final DamageType NETHER = new DamageType(0x400);
    public static final DamageType BASE = new DamageType(0x10000000);
    public static final DamageType PHYSICAL = new DamageType(0x7);
    public static final DamageType ELEMENTAL = new DamageType(0x78);

    private DamageType(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static DamageType of(int bits) {
        return canonical(new DamageType(bits));
    }

    @Override
    protected DamageType withBits(int bits) {
        return of(bits);
    }
}
