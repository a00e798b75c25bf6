package org.ispar.protocol.message.appraisal;

import org.ispar.core.value.Flags;

/** Some of a creature's attributes and vitals. */
public final class CreatureStats extends Flags<CreatureStats> {
    public static final CreatureStats NONE = new CreatureStats(0x0);
    public static final CreatureStats STRENGTH = new CreatureStats(0x1);
    public static final CreatureStats ENDURANCE = new CreatureStats(0x2);
    public static final CreatureStats QUICKNESS = new CreatureStats(0x4);
    public static final CreatureStats COORDINATION = new CreatureStats(0x8);
    public static final CreatureStats FOCUS = new CreatureStats(0x10);
    public static final CreatureStats SELF = new CreatureStats(0x20);
    public static final CreatureStats HEALTH = new CreatureStats(0x40);
    public static final CreatureStats STAMINA = new CreatureStats(0x80);
    public static final CreatureStats MANA = new CreatureStats(0x100);

    private CreatureStats(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static CreatureStats of(int bits) {
        return canonical(new CreatureStats(bits));
    }

    @Override
    protected CreatureStats withBits(int bits) {
        return of(bits);
    }
}
