package org.ispar.protocol.message.appraisal;

import org.ispar.core.value.Flags;

/** Some of an armour's values. */
public final class ArmorStats extends Flags<ArmorStats> {
    public static final ArmorStats NONE = new ArmorStats(0x0);
    public static final ArmorStats ARMOR_LEVEL = new ArmorStats(0x1);
    public static final ArmorStats SLASHING_PROTECTION = new ArmorStats(0x2);
    public static final ArmorStats PIERCING_PROTECTION = new ArmorStats(0x4);
    public static final ArmorStats BLUDGEONING_PROTECTION = new ArmorStats(0x8);
    public static final ArmorStats COLD_PROTECTION = new ArmorStats(0x10);
    public static final ArmorStats FIRE_PROTECTION = new ArmorStats(0x20);
    public static final ArmorStats ACID_PROTECTION = new ArmorStats(0x40);
    public static final ArmorStats LIGHTNING_PROTECTION = new ArmorStats(0x80);

    private ArmorStats(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static ArmorStats of(int bits) {
        return canonical(new ArmorStats(bits));
    }

    @Override
    protected ArmorStats withBits(int bits) {
        return of(bits);
    }
}
