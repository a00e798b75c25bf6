package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** The key of a property whose value is text. ACE calls it {@code PropertyString}. */
public final class StringProperty extends Named {
    public static final StringProperty NONE = new StringProperty(0);
    public static final StringProperty NAME = new StringProperty(1);
    public static final StringProperty TITLE = new StringProperty(2);
    public static final StringProperty SEX = new StringProperty(3);
    public static final StringProperty HERITAGE_GROUP = new StringProperty(4);
    public static final StringProperty TEMPLATE = new StringProperty(5);
    public static final StringProperty ATTACKERS_NAME = new StringProperty(6);
    public static final StringProperty INSCRIPTION = new StringProperty(7);
    public static final StringProperty SCRIBE_NAME = new StringProperty(8);
    public static final StringProperty VENDORS_NAME = new StringProperty(9);
    public static final StringProperty FELLOWSHIP = new StringProperty(10);
    public static final StringProperty MONARCHS_NAME = new StringProperty(11);
    public static final StringProperty LOCK_CODE = new StringProperty(12);
    public static final StringProperty KEY_CODE = new StringProperty(13);
    public static final StringProperty USE = new StringProperty(14);
    public static final StringProperty SHORT_DESC = new StringProperty(15);
    public static final StringProperty LONG_DESC = new StringProperty(16);
    public static final StringProperty ACTIVATION_TALK = new StringProperty(17);
    public static final StringProperty USE_MESSAGE = new StringProperty(18);
    public static final StringProperty ITEM_HERITAGE_GROUP_RESTRICTION = new StringProperty(19);
    public static final StringProperty PLURAL_NAME = new StringProperty(20);
    public static final StringProperty MONARCHS_TITLE = new StringProperty(21);
    public static final StringProperty ACTIVATION_FAILURE = new StringProperty(22);
    public static final StringProperty SCRIBE_ACCOUNT = new StringProperty(23);
    public static final StringProperty TOWN_NAME = new StringProperty(24);
    public static final StringProperty CRAFTSMAN_NAME = new StringProperty(25);
    public static final StringProperty USE_PK_SERVER_ERROR = new StringProperty(26);
    public static final StringProperty SCORE_CACHED_TEXT = new StringProperty(27);
    public static final StringProperty SCORE_DEFAULT_ENTRY_FORMAT = new StringProperty(28);
    public static final StringProperty SCORE_FIRST_ENTRY_FORMAT = new StringProperty(29);
    public static final StringProperty SCORE_LAST_ENTRY_FORMAT = new StringProperty(30);
    public static final StringProperty SCORE_ONLY_ENTRY_FORMAT = new StringProperty(31);
    public static final StringProperty SCORE_NO_ENTRY = new StringProperty(32);
    public static final StringProperty QUEST = new StringProperty(33);
    public static final StringProperty GENERATOR_EVENT = new StringProperty(34);
    public static final StringProperty PATRONS_TITLE = new StringProperty(35);
    public static final StringProperty HOUSE_OWNER_NAME = new StringProperty(36);
    public static final StringProperty QUEST_RESTRICTION = new StringProperty(37);
    public static final StringProperty APPRAISAL_PORTAL_DESTINATION = new StringProperty(38);
    public static final StringProperty TINKER_NAME = new StringProperty(39);
    public static final StringProperty IMBUER_NAME = new StringProperty(40);
    public static final StringProperty HOUSE_OWNER_ACCOUNT = new StringProperty(41);
    public static final StringProperty DISPLAY_NAME = new StringProperty(42);
    public static final StringProperty DATE_OF_BIRTH = new StringProperty(43);
    public static final StringProperty THIRD_PARTY_API = new StringProperty(44);
    public static final StringProperty KILL_QUEST = new StringProperty(45);
    public static final StringProperty AFK = new StringProperty(46);
    public static final StringProperty ALLEGIANCE_NAME = new StringProperty(47);
    public static final StringProperty AUGMENTATION_ADD_QUEST = new StringProperty(48);
    public static final StringProperty KILL_QUEST_2 = new StringProperty(49);
    public static final StringProperty KILL_QUEST_3 = new StringProperty(50);
    public static final StringProperty USE_SENDS_SIGNAL = new StringProperty(51);
    public static final StringProperty GEAR_PLATING_NAME = new StringProperty(52);

    private StringProperty(int value) {
        super(value);
    }

    /** The key with this number, named or not. */
    public static StringProperty of(int value) {
        return canonical(new StringProperty(value));
    }
}
