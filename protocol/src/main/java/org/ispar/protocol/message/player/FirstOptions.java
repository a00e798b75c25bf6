package org.ispar.protocol.message.player;

import org.ispar.core.value.Flags;

/** The first word of a character's switches. Each bit has the name of its option. */
public final class FirstOptions extends Flags<FirstOptions> {
    public static final FirstOptions NONE = new FirstOptions(0x0);
    public static final FirstOptions AUTO_REPEAT_ATTACKS = new FirstOptions(0x2);
    public static final FirstOptions IGNORE_ALLEGIANCE_REQUESTS = new FirstOptions(0x4);
    public static final FirstOptions IGNORE_FELLOWSHIP_REQUESTS = new FirstOptions(0x8);
    public static final FirstOptions LET_OTHER_PLAYERS_GIVE_YOU_ITEMS = new FirstOptions(0x40);
    public static final FirstOptions KEEP_COMBAT_TARGETS_IN_VIEW = new FirstOptions(0x80);
    public static final FirstOptions DISPLAY_3D_TOOLTIPS = new FirstOptions(0x100);
    public static final FirstOptions ATTEMPT_TO_DECEIVE_OTHER_PLAYERS = new FirstOptions(0x200);
    public static final FirstOptions RUN_AS_DEFAULT_MOVEMENT = new FirstOptions(0x400);
    public static final FirstOptions STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE =
            new FirstOptions(0x800);
    public static final FirstOptions ADVANCED_COMBAT_INTERFACE = new FirstOptions(0x1000);
    public static final FirstOptions AUTO_TARGET = new FirstOptions(0x2000);
    public static final FirstOptions VIVID_TARGETING_INDICATOR = new FirstOptions(0x8000);
    public static final FirstOptions DISABLE_MOST_WEATHER_EFFECTS = new FirstOptions(0x10000);
    public static final FirstOptions IGNORE_ALL_TRADE_REQUESTS = new FirstOptions(0x20000);
    public static final FirstOptions SHARE_FELLOWSHIP_EXP_AND_LUMINANCE = new FirstOptions(0x40000);
    public static final FirstOptions ACCEPT_CORPSE_LOOTING_PERMISSIONS = new FirstOptions(0x80000);
    public static final FirstOptions SHARE_FELLOWSHIP_LOOT = new FirstOptions(0x100000);
    public static final FirstOptions SIDE_BY_SIDE_VITALS = new FirstOptions(0x200000);
    public static final FirstOptions SHOW_COORDINATES_BY_THE_RADAR = new FirstOptions(0x400000);
    public static final FirstOptions DISPLAY_SPELL_DURATIONS = new FirstOptions(0x800000);
    public static final FirstOptions DISABLE_HOUSE_RESTRICTION_EFFECTS =
            new FirstOptions(0x2000000);
    public static final FirstOptions DRAG_ITEM_TO_PLAYER_OPENS_TRADE = new FirstOptions(0x4000000);
    public static final FirstOptions SHOW_ALLEGIANCE_LOGONS = new FirstOptions(0x8000000);
    public static final FirstOptions USE_CHARGE_ATTACK = new FirstOptions(0x10000000);
    public static final FirstOptions AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS =
            new FirstOptions(0x20000000);
    public static final FirstOptions LISTEN_TO_ALLEGIANCE_CHAT = new FirstOptions(0x40000000);
    public static final FirstOptions USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG =
            new FirstOptions(0x80000000);

    private FirstOptions(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static FirstOptions of(int bits) {
        return canonical(new FirstOptions(bits));
    }

    @Override
    protected FirstOptions withBits(int bits) {
        return of(bits);
    }
}
