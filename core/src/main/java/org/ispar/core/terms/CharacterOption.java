package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** One of the switches that the server keeps for a character. */
public final class CharacterOption extends Named {
    public static final CharacterOption AUTO_REPEAT_ATTACKS = new CharacterOption(0);
    public static final CharacterOption IGNORE_ALLEGIANCE_REQUESTS = new CharacterOption(1);
    public static final CharacterOption IGNORE_FELLOWSHIP_REQUESTS = new CharacterOption(2);
    public static final CharacterOption IGNORE_ALL_TRADE_REQUESTS = new CharacterOption(3);
    public static final CharacterOption DISABLE_MOST_WEATHER_EFFECTS = new CharacterOption(4);
    public static final CharacterOption ALWAYS_DAYLIGHT_OUTDOORS = new CharacterOption(5);
    public static final CharacterOption LET_OTHER_PLAYERS_GIVE_YOU_ITEMS = new CharacterOption(6);
    public static final CharacterOption KEEP_COMBAT_TARGETS_IN_VIEW = new CharacterOption(7);
    public static final CharacterOption DISPLAY_3D_TOOLTIPS = new CharacterOption(8);
    public static final CharacterOption ATTEMPT_TO_DECEIVE_OTHER_PLAYERS = new CharacterOption(9);
    public static final CharacterOption RUN_AS_DEFAULT_MOVEMENT = new CharacterOption(10);
    public static final CharacterOption STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE =
            new CharacterOption(11);
    public static final CharacterOption ADVANCED_COMBAT_INTERFACE = new CharacterOption(12);
    public static final CharacterOption AUTO_TARGET = new CharacterOption(13);
    public static final CharacterOption VIVID_TARGETING_INDICATOR = new CharacterOption(14);
    public static final CharacterOption SHARE_FELLOWSHIP_EXP_AND_LUMINANCE =
            new CharacterOption(15);
    public static final CharacterOption ACCEPT_CORPSE_LOOTING_PERMISSIONS = new CharacterOption(16);
    public static final CharacterOption SHARE_FELLOWSHIP_LOOT = new CharacterOption(17);
    public static final CharacterOption AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS =
            new CharacterOption(18);
    public static final CharacterOption SIDE_BY_SIDE_VITALS = new CharacterOption(19);
    public static final CharacterOption SHOW_COORDINATES_BY_THE_RADAR = new CharacterOption(20);
    public static final CharacterOption DISPLAY_SPELL_DURATIONS = new CharacterOption(21);
    public static final CharacterOption DISABLE_HOUSE_RESTRICTION_EFFECTS = new CharacterOption(22);
    public static final CharacterOption DRAG_ITEM_TO_PLAYER_OPENS_TRADE = new CharacterOption(23);
    public static final CharacterOption SHOW_ALLEGIANCE_LOGONS = new CharacterOption(24);
    public static final CharacterOption USE_CHARGE_ATTACK = new CharacterOption(25);
    public static final CharacterOption USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG =
            new CharacterOption(26);
    public static final CharacterOption LISTEN_TO_ALLEGIANCE_CHAT = new CharacterOption(27);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH =
            new CharacterOption(28);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_AGE = new CharacterOption(29);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK =
            new CharacterOption(30);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL =
            new CharacterOption(31);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS =
            new CharacterOption(32);
    public static final CharacterOption DISPLAY_TIMESTAMPS = new CharacterOption(33);
    public static final CharacterOption SALVAGE_MULTIPLE_MATERIALS_AT_ONCE =
            new CharacterOption(34);
    public static final CharacterOption LISTEN_TO_GENERAL_CHAT = new CharacterOption(35);
    public static final CharacterOption LISTEN_TO_TRADE_CHAT = new CharacterOption(36);
    public static final CharacterOption LISTEN_TO_LFG_CHAT = new CharacterOption(37);
    public static final CharacterOption LISTEN_TO_ROLEPLAY_CHAT = new CharacterOption(38);
    public static final CharacterOption APPEAR_OFFLINE = new CharacterOption(39);
    public static final CharacterOption ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES =
            new CharacterOption(40);
    public static final CharacterOption USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS =
            new CharacterOption(41);
    public static final CharacterOption LEAD_MISSILE_TARGETS = new CharacterOption(42);
    public static final CharacterOption USE_FAST_MISSILES = new CharacterOption(43);
    public static final CharacterOption FILTER_LANGUAGE = new CharacterOption(44);
    public static final CharacterOption CONFIRM_USE_OF_RARE_GEMS = new CharacterOption(45);
    public static final CharacterOption LISTEN_TO_SOCIETY_CHAT = new CharacterOption(46);
    public static final CharacterOption SHOW_YOUR_HELM_OR_HEAD_GEAR = new CharacterOption(47);
    public static final CharacterOption DISABLE_DISTANCE_FOG = new CharacterOption(48);
    public static final CharacterOption USE_MOUSE_TURNING = new CharacterOption(49);
    public static final CharacterOption SHOW_YOUR_CLOAK = new CharacterOption(50);
    public static final CharacterOption LOCK_UI = new CharacterOption(51);
    public static final CharacterOption LISTEN_TO_PK_DEATH_MESSAGES = new CharacterOption(52);

    private CharacterOption(int value) {
        super(value);
    }

    /** The option with this number, named or not. */
    public static CharacterOption of(int value) {
        return canonical(new CharacterOption(value));
    }
}
