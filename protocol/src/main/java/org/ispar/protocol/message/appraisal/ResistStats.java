package org.ispar.protocol.message.appraisal;

import org.ispar.core.value.Flags;

/** Some of an object's resistances and bonuses. */
public final class ResistStats extends Flags<ResistStats> {
    public static final ResistStats NONE = new ResistStats(0x0);
    public static final ResistStats RESIST_SLASH = new ResistStats(0x1);
    public static final ResistStats RESIST_PIERCE = new ResistStats(0x2);
    public static final ResistStats RESIST_BLUDGEON = new ResistStats(0x4);
    public static final ResistStats RESIST_FIRE = new ResistStats(0x8);
    public static final ResistStats RESIST_COLD = new ResistStats(0x10);
    public static final ResistStats RESIST_ACID = new ResistStats(0x20);
    public static final ResistStats RESIST_ELECTRIC = new ResistStats(0x40);
    public static final ResistStats RESIST_HEALTH_BOOST = new ResistStats(0x80);
    public static final ResistStats RESIST_STAMINA_DRAIN = new ResistStats(0x100);
    public static final ResistStats RESIST_STAMINA_BOOST = new ResistStats(0x200);
    public static final ResistStats RESIST_MANA_DRAIN = new ResistStats(0x400);
    public static final ResistStats RESIST_MANA_BOOST = new ResistStats(0x800);
    public static final ResistStats MANA_CONVERSION_MOD = new ResistStats(0x1000);
    public static final ResistStats ELEMENTAL_DAMAGE_MOD = new ResistStats(0x2000);
    public static final ResistStats RESIST_NETHER = new ResistStats(0x4000);

    private ResistStats(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static ResistStats of(int bits) {
        return canonical(new ResistStats(bits));
    }

    @Override
    protected ResistStats withBits(int bits) {
        return of(bits);
    }
}
