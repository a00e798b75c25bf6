package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** The chat channels of a fellowship, an allegiance, a town or the staff. */
public final class Channel extends Flags<Channel> {
    public static final Channel NONE = new Channel(0x0);
    public static final Channel ABUSE = new Channel(0x1);
    public static final Channel ADMIN = new Channel(0x2);
    public static final Channel AUDIT = new Channel(0x4);
    public static final Channel ADVOCATE_1 = new Channel(0x8);
    public static final Channel ADVOCATE_2 = new Channel(0x10);
    public static final Channel ADVOCATE_3 = new Channel(0x20);
    public static final Channel QA_1 = new Channel(0x40);
    public static final Channel QA_2 = new Channel(0x80);
    public static final Channel DEBUG = new Channel(0x100);
    public static final Channel SENTINEL = new Channel(0x200);
    public static final Channel HELP = new Channel(0x400);
    public static final Channel FELLOWSHIP = new Channel(0x800);
    public static final Channel VASSALS = new Channel(0x1000);
    public static final Channel PATRON = new Channel(0x2000);
    public static final Channel MONARCH = new Channel(0x4000);
    public static final Channel AL_ARQAS = new Channel(0x8000);
    public static final Channel HOLTBURG = new Channel(0x10000);
    public static final Channel LYTELTHORPE = new Channel(0x20000);
    public static final Channel NANTO = new Channel(0x40000);
    public static final Channel RITHWIC = new Channel(0x80000);
    public static final Channel SAMSUR = new Channel(0x100000);
    public static final Channel SHOUSHI = new Channel(0x200000);
    public static final Channel YANSHI = new Channel(0x400000);
    public static final Channel YARAQ = new Channel(0x800000);
    public static final Channel CO_VASSALS = new Channel(0x1000000);
    public static final Channel ALLEGIANCE_BROADCAST = new Channel(0x2000000);
    public static final Channel FELLOW_BROADCAST = new Channel(0x4000000);
    public static final Channel CELESTIAL_HAND_BROADCAST = new Channel(0x8000000);
    public static final Channel ELDRYTCH_WEB_BROADCAST = new Channel(0x10000000);
    public static final Channel RADIANT_BLOOD_BROADCAST = new Channel(0x20000000);
    public static final Channel OLTHOI = new Channel(0x40000000);

    private Channel(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static Channel of(int bits) {
        return canonical(new Channel(bits));
    }

    @Override
    protected Channel withBits(int bits) {
        return of(bits);
    }
}
