package org.ispar.protocol.message.player;

import org.ispar.core.value.Flags;

/** The second word of a character's switches. Each bit has the name of its option. */
public final class SecondOptions extends Flags<SecondOptions> {
    public static final SecondOptions NONE = new SecondOptions(0x0);
    public static final SecondOptions ALWAYS_DAYLIGHT_OUTDOORS = new SecondOptions(0x1);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH =
            new SecondOptions(0x2);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK = new SecondOptions(0x4);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL =
            new SecondOptions(0x8);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS =
            new SecondOptions(0x10);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_AGE = new SecondOptions(0x20);
    public static final SecondOptions DISPLAY_TIMESTAMPS = new SecondOptions(0x40);
    public static final SecondOptions SALVAGE_MULTIPLE_MATERIALS_AT_ONCE = new SecondOptions(0x80);
    public static final SecondOptions LISTEN_TO_GENERAL_CHAT = new SecondOptions(0x100);
    public static final SecondOptions LISTEN_TO_TRADE_CHAT = new SecondOptions(0x200);
    public static final SecondOptions LISTEN_TO_LFG_CHAT = new SecondOptions(0x400);
    public static final SecondOptions LISTEN_TO_ROLEPLAY_CHAT = new SecondOptions(0x800);
    public static final SecondOptions APPEAR_OFFLINE = new SecondOptions(0x1000);
    public static final SecondOptions ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES =
            new SecondOptions(0x2000);
    public static final SecondOptions USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS =
            new SecondOptions(0x4000);
    public static final SecondOptions LEAD_MISSILE_TARGETS = new SecondOptions(0x8000);
    public static final SecondOptions USE_FAST_MISSILES = new SecondOptions(0x10000);
    public static final SecondOptions FILTER_LANGUAGE = new SecondOptions(0x20000);
    public static final SecondOptions CONFIRM_USE_OF_RARE_GEMS = new SecondOptions(0x40000);
    public static final SecondOptions LISTEN_TO_SOCIETY_CHAT = new SecondOptions(0x80000);
    public static final SecondOptions SHOW_YOUR_HELM_OR_HEAD_GEAR = new SecondOptions(0x100000);
    public static final SecondOptions DISABLE_DISTANCE_FOG = new SecondOptions(0x200000);
    public static final SecondOptions USE_MOUSE_TURNING = new SecondOptions(0x400000);
    public static final SecondOptions SHOW_YOUR_CLOAK = new SecondOptions(0x800000);
    public static final SecondOptions LOCK_UI = new SecondOptions(0x1000000);
    public static final SecondOptions LISTEN_TO_PK_DEATH_MESSAGES = new SecondOptions(0x2000000);

    private SecondOptions(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static SecondOptions of(int bits) {
        return canonical(new SecondOptions(bits));
    }

    @Override
    protected SecondOptions withBits(int bits) {
        return of(bits);
    }
}
