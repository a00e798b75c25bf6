package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/**
 * The chat channels of a fellowship, an allegiance, a town or the staff. ACE calls it {@code
 * Channel}.
 */
public final class ChatChannel extends Flags<ChatChannel> {
    public static final ChatChannel NONE = new ChatChannel(0x0);
    public static final ChatChannel ABUSE = new ChatChannel(0x1);
    public static final ChatChannel ADMIN = new ChatChannel(0x2);
    public static final ChatChannel AUDIT = new ChatChannel(0x4);
    public static final ChatChannel ADVOCATE_1 = new ChatChannel(0x8);
    public static final ChatChannel ADVOCATE_2 = new ChatChannel(0x10);
    public static final ChatChannel ADVOCATE_3 = new ChatChannel(0x20);
    public static final ChatChannel QA_1 = new ChatChannel(0x40);
    public static final ChatChannel QA_2 = new ChatChannel(0x80);
    public static final ChatChannel DEBUG = new ChatChannel(0x100);
    public static final ChatChannel SENTINEL = new ChatChannel(0x200);
    public static final ChatChannel HELP = new ChatChannel(0x400);
    public static final ChatChannel FELLOWSHIP = new ChatChannel(0x800);
    public static final ChatChannel VASSALS = new ChatChannel(0x1000);
    public static final ChatChannel PATRON = new ChatChannel(0x2000);
    public static final ChatChannel MONARCH = new ChatChannel(0x4000);
    public static final ChatChannel AL_ARQAS = new ChatChannel(0x8000);
    public static final ChatChannel HOLTBURG = new ChatChannel(0x10000);
    public static final ChatChannel LYTELTHORPE = new ChatChannel(0x20000);
    public static final ChatChannel NANTO = new ChatChannel(0x40000);
    public static final ChatChannel RITHWIC = new ChatChannel(0x80000);
    public static final ChatChannel SAMSUR = new ChatChannel(0x100000);
    public static final ChatChannel SHOUSHI = new ChatChannel(0x200000);
    public static final ChatChannel YANSHI = new ChatChannel(0x400000);
    public static final ChatChannel YARAQ = new ChatChannel(0x800000);
    public static final ChatChannel CO_VASSALS = new ChatChannel(0x1000000);
    public static final ChatChannel ALLEGIANCE_BROADCAST = new ChatChannel(0x2000000);
    public static final ChatChannel FELLOW_BROADCAST = new ChatChannel(0x4000000);
    public static final ChatChannel CELESTIAL_HAND_BROADCAST = new ChatChannel(0x8000000);
    public static final ChatChannel ELDRYTCH_WEB_BROADCAST = new ChatChannel(0x10000000);
    public static final ChatChannel RADIANT_BLOOD_BROADCAST = new ChatChannel(0x20000000);
    public static final ChatChannel OLTHOI = new ChatChannel(0x40000000);

    private ChatChannel(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static ChatChannel of(int bits) {
        return canonical(new ChatChannel(bits));
    }

    @Override
    protected ChatChannel withBits(int bits) {
        return of(bits);
    }
}
