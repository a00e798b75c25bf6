package org.ispar.core.terms;

import org.ispar.core.value.Named;
import org.ispar.core.wire.terms.Sentences;

/**
 * The server's code for a refusal or a notice. Some come with a name or other text. ACE has two
 * lists of them, {@code WeenieError} and {@code WeenieErrorWithString}.
 */
public final class WeenieError extends Named {
    public static final WeenieError NONE = new WeenieError(0x0000);
    public static final WeenieError NO_MEM = new WeenieError(0x0001);
    public static final WeenieError BAD_PARAM = new WeenieError(0x0002);
    public static final WeenieError DIV_ZERO = new WeenieError(0x0003);
    public static final WeenieError SEG_V = new WeenieError(0x0004);
    public static final WeenieError UNIMPLEMENTED = new WeenieError(0x0005);
    public static final WeenieError UNKNOWN_MESSAGE_TYPE = new WeenieError(0x0006);
    public static final WeenieError NO_ANIMATION_TABLE = new WeenieError(0x0007);
    public static final WeenieError NO_PHYSICS_OBJECT = new WeenieError(0x0008);
    public static final WeenieError NO_BOOKIE_OBJECT = new WeenieError(0x0009);
    public static final WeenieError NO_WSL_OBJECT = new WeenieError(0x000A);
    public static final WeenieError NO_MOTION_INTERPRETER = new WeenieError(0x000B);
    public static final WeenieError UNHANDLED_SWITCH = new WeenieError(0x000C);
    public static final WeenieError DEFAULT_CONSTRUCTOR_CALLED = new WeenieError(0x000D);
    public static final WeenieError INVALID_COMBAT_MANEUVER = new WeenieError(0x000E);
    public static final WeenieError BAD_CAST = new WeenieError(0x000F);
    public static final WeenieError MISSING_QUALITY = new WeenieError(0x0010);
    public static final WeenieError MISSING_DATABASE_OBJECT = new WeenieError(0x0012);
    public static final WeenieError NO_CALLBACK_SET = new WeenieError(0x0013);
    public static final WeenieError CORRUPT_QUALITY = new WeenieError(0x0014);
    public static final WeenieError BAD_CONTEXT = new WeenieError(0x0015);
    public static final WeenieError NO_EPHSEQ_MANAGER = new WeenieError(0x0016);
    public static final WeenieError BAD_MOVEMENT_EVENT = new WeenieError(0x0017);
    public static final WeenieError CANNOT_CREATE_NEW_OBJECT = new WeenieError(0x0018);
    public static final WeenieError NO_CONTROLLER_OBJECT = new WeenieError(0x0019);
    public static final WeenieError CANNOT_SEND_EVENT = new WeenieError(0x001A);
    public static final WeenieError PHYSICS_CANT_TRANSITION = new WeenieError(0x001B);
    public static final WeenieError PHYSICS_MAX_DISTANCE_EXCEEDED = new WeenieError(0x001C);
    public static final WeenieError YOURE_TOO_BUSY = new WeenieError(0x001D);
    public static final WeenieError SOMEONE_IS_TOO_BUSY_TO_ACCEPT_GIFTS = new WeenieError(0x001E);
    public static final WeenieError CANNOT_SEND_MESSAGE = new WeenieError(0x001F);
    public static final WeenieError ILLEGAL_INVENTORY_TRANSACTION = new WeenieError(0x0020);
    public static final WeenieError EXTERNAL_WEENIE_OBJECT = new WeenieError(0x0021);
    public static final WeenieError INTERNAL_WEENIE_OBJECT = new WeenieError(0x0022);
    public static final WeenieError MOTION_FAILURE = new WeenieError(0x0023);
    public static final WeenieError YOU_CANT_JUMP_WHILE_IN_THE_AIR = new WeenieError(0x0024);
    public static final WeenieError INQ_CYL_SPHERE_FAILURE = new WeenieError(0x0025);
    public static final WeenieError THAT_IS_NOT_A_VALID_COMMAND = new WeenieError(0x0026);
    public static final WeenieError CARRYING_ITEM = new WeenieError(0x0027);
    public static final WeenieError FROZEN = new WeenieError(0x0028);
    public static final WeenieError STUCK = new WeenieError(0x0029);
    public static final WeenieError YOU_ARE_TOO_ENCUMBERED = new WeenieError(0x002A);
    public static final WeenieError SOMEONE_CANNOT_CARRY_ANYMORE = new WeenieError(0x002B);
    public static final WeenieError BAD_CONTAIN = new WeenieError(0x002C);
    public static final WeenieError BAD_PARENT = new WeenieError(0x002D);
    public static final WeenieError BAD_DROP = new WeenieError(0x002E);
    public static final WeenieError BAD_RELEASE = new WeenieError(0x002F);
    public static final WeenieError MSG_BAD_MSG = new WeenieError(0x0030);
    public static final WeenieError MSG_UNPACK_FAILED = new WeenieError(0x0031);
    public static final WeenieError MSG_NO_MSG = new WeenieError(0x0032);
    public static final WeenieError MSG_UNDERFLOW = new WeenieError(0x0033);
    public static final WeenieError MSG_OVERFLOW = new WeenieError(0x0034);
    public static final WeenieError MSG_CALLBACK_FAILED = new WeenieError(0x0035);
    public static final WeenieError ACTION_CANCELLED = new WeenieError(0x0036);
    public static final WeenieError OBJECT_GONE = new WeenieError(0x0037);
    public static final WeenieError NO_OBJECT = new WeenieError(0x0038);
    public static final WeenieError CANT_GET_THERE = new WeenieError(0x0039);
    public static final WeenieError DEAD = new WeenieError(0x003A);
    public static final WeenieError I_LEFT_THE_WORLD = new WeenieError(0x003B);
    public static final WeenieError I_TELEPORTED = new WeenieError(0x003C);
    public static final WeenieError YOU_CHARGED_TOO_FAR = new WeenieError(0x003D);
    public static final WeenieError YOU_ARE_TOO_TIRED_TO_DO_THAT = new WeenieError(0x003E);
    public static final WeenieError CANT_CROUCH_IN_COMBAT = new WeenieError(0x003F);
    public static final WeenieError CANT_SIT_IN_COMBAT = new WeenieError(0x0040);
    public static final WeenieError CANT_LIE_DOWN_IN_COMBAT = new WeenieError(0x0041);
    public static final WeenieError CANT_CHAT_EMOTE_IN_COMBAT = new WeenieError(0x0042);
    public static final WeenieError NO_MTABLE_DATA = new WeenieError(0x0043);
    public static final WeenieError CANT_CHAT_EMOTE_NOT_STANDING = new WeenieError(0x0044);
    public static final WeenieError TOO_MANY_ACTIONS = new WeenieError(0x0045);
    public static final WeenieError HIDDEN = new WeenieError(0x0046);
    public static final WeenieError GENERAL_MOVEMENT_FAILURE = new WeenieError(0x0047);
    public static final WeenieError YOU_CANT_JUMP_FROM_THIS_POSITION = new WeenieError(0x0048);
    public static final WeenieError CANT_JUMP_LOADED_DOWN = new WeenieError(0x0049);
    public static final WeenieError YOU_KILLED_YOURSELF = new WeenieError(0x004A);
    public static final WeenieError MSG_RESPONSE_FAILURE = new WeenieError(0x004B);
    public static final WeenieError OBJECT_IS_STATIC = new WeenieError(0x004C);
    public static final WeenieError INVALID_PK_STATUS = new WeenieError(0x004D);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_YOU_CANNOT_AFFECT_ANYONE =
            new WeenieError(0x004E);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_THEY_CANNOT_BE_HARMED =
            new WeenieError(0x004F);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_WITH_BENEFICIAL_SPELLS =
            new WeenieError(0x0050);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_YOU_ARE_NOT_PK =
            new WeenieError(0x0051);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_THEY_ARE_NOT_PK =
            new WeenieError(0x0052);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_NOT_SAME_PK_TYPE =
            new WeenieError(0x0053);
    public static final WeenieError YOU_FAIL_TO_AFFECT_NAMED_ACROSS_HOUSE_BOUNDARY =
            new WeenieError(0x0054);
    public static final WeenieError INVALID_XP_AMOUNT = new WeenieError(0x03E9);
    public static final WeenieError INVALID_PP_CALCULATION = new WeenieError(0x03EA);
    public static final WeenieError INVALID_CP_CALCULATION = new WeenieError(0x03EB);
    public static final WeenieError UNHANDLED_STAT_ANSWER = new WeenieError(0x03EC);
    public static final WeenieError HEART_ATTACK = new WeenieError(0x03ED);
    public static final WeenieError THE_CONTAINER_IS_CLOSED = new WeenieError(0x03EE);
    public static final WeenieError SOMEONE_IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW =
            new WeenieError(0x03EF);
    public static final WeenieError INVALID_INVENTORY_LOCATION = new WeenieError(0x03F0);
    public static final WeenieError CHANGE_COMBAT_MODE_FAILURE = new WeenieError(0x03F1);
    public static final WeenieError FULL_INVENTORY_LOCATION = new WeenieError(0x03F2);
    public static final WeenieError CONFLICTING_INVENTORY_LOCATION = new WeenieError(0x03F3);
    public static final WeenieError ITEM_NOT_PENDING = new WeenieError(0x03F4);
    public static final WeenieError BE_WIELDED_FAILURE = new WeenieError(0x03F5);
    public static final WeenieError BE_DROPPED_FAILURE = new WeenieError(0x03F6);
    public static final WeenieError YOU_ARE_TOO_FATIGUED_TO_ATTACK = new WeenieError(0x03F7);
    public static final WeenieError YOU_ARE_OUT_OF_AMMUNITION = new WeenieError(0x03F8);
    public static final WeenieError YOUR_ATTACK_MISFIRED = new WeenieError(0x03F9);
    public static final WeenieError YOUVE_ATTEMPTED_AN_IMPOSSIBLE_SPELL_PATH =
            new WeenieError(0x03FA);
    public static final WeenieError MAGIC_INCOMPLETE_ANIM_LIST = new WeenieError(0x03FB);
    public static final WeenieError MAGIC_INVALID_SPELL_TYPE = new WeenieError(0x03FC);
    public static final WeenieError MAGIC_INQ_POSITION_AND_VELOCITY_FAILURE =
            new WeenieError(0x03FD);
    public static final WeenieError YOU_DONT_KNOW_THAT_SPELL = new WeenieError(0x03FE);
    public static final WeenieError INCORRECT_TARGET_TYPE = new WeenieError(0x03FF);
    public static final WeenieError YOU_DONT_HAVE_ALL_THE_COMPONENTS = new WeenieError(0x0400);
    public static final WeenieError YOU_DONT_HAVE_ENOUGH_MANA_TO_CAST = new WeenieError(0x0401);
    public static final WeenieError YOUR_SPELL_FIZZLED = new WeenieError(0x0402);
    public static final WeenieError YOUR_SPELL_TARGET_IS_MISSING = new WeenieError(0x0403);
    public static final WeenieError YOUR_PROJECTILE_SPELL_MISLAUNCHED = new WeenieError(0x0404);
    public static final WeenieError MAGIC_SPELLBOOK_ADD_SPELL_FAILURE = new WeenieError(0x0405);
    public static final WeenieError MAGIC_TARGET_OUT_OF_RANGE = new WeenieError(0x0406);
    public static final WeenieError YOUR_SPELL_CANNOT_BE_CAST_OUTSIDE = new WeenieError(0x0407);
    public static final WeenieError YOUR_SPELL_CANNOT_BE_CAST_INSIDE = new WeenieError(0x0408);
    public static final WeenieError MAGIC_GENERAL_FAILURE = new WeenieError(0x0409);
    public static final WeenieError YOU_ARE_UNPREPARED_TO_CAST_A_SPELL = new WeenieError(0x040A);
    public static final WeenieError YOUVE_ALREADY_SWORN_ALLEGIANCE = new WeenieError(0x040B);
    public static final WeenieError CANT_SWEAR_ALLEGIANCE_INSUFFICIENT_XP = new WeenieError(0x040C);
    public static final WeenieError ALLEGIANCE_IGNORING_REQUESTS = new WeenieError(0x040D);
    public static final WeenieError ALLEGIANCE_SQUELCHED = new WeenieError(0x040E);
    public static final WeenieError ALLEGIANCE_MAX_DISTANCE_EXCEEDED = new WeenieError(0x040F);
    public static final WeenieError ALLEGIANCE_ILLEGAL_LEVEL = new WeenieError(0x0410);
    public static final WeenieError ALLEGIANCE_BAD_CREATION = new WeenieError(0x0411);
    public static final WeenieError ALLEGIANCE_PATRON_BUSY = new WeenieError(0x0412);
    public static final WeenieError SOMEONE_IS_ALREADY_ONE_OF_YOUR_FOLLOWERS =
            new WeenieError(0x0413);
    public static final WeenieError YOU_ARE_NOT_IN_ALLEGIANCE = new WeenieError(0x0414);
    public static final WeenieError ALLEGIANCE_REMOVE_HIERARCHY_FAILURE = new WeenieError(0x0415);
    public static final WeenieError SOMEONE_CANNOT_HAVE_ANY_MORE_VASSALS = new WeenieError(0x0416);
    public static final WeenieError FELLOWSHIP_IGNORING_REQUESTS = new WeenieError(0x0417);
    public static final WeenieError FELLOWSHIP_SQUELCHED = new WeenieError(0x0418);
    public static final WeenieError FELLOWSHIP_MAX_DISTANCE_EXCEEDED = new WeenieError(0x0419);
    public static final WeenieError FELLOWSHIP_MEMBER = new WeenieError(0x041A);
    public static final WeenieError FELLOWSHIP_ILLEGAL_LEVEL = new WeenieError(0x041B);
    public static final WeenieError FELLOWSHIP_RECRUIT_BUSY = new WeenieError(0x041C);
    public static final WeenieError YOU_MUST_BE_LEADER_OF_FELLOWSHIP = new WeenieError(0x041D);
    public static final WeenieError YOUR_FELLOWSHIP_IS_FULL = new WeenieError(0x041E);
    public static final WeenieError FELLOWSHIP_NAME_IS_NOT_PERMITTED = new WeenieError(0x041F);
    public static final WeenieError LEVEL_TOO_LOW = new WeenieError(0x0420);
    public static final WeenieError LEVEL_TOO_HIGH = new WeenieError(0x0421);
    public static final WeenieError THAT_CHANNEL_DOESNT_EXIST = new WeenieError(0x0422);
    public static final WeenieError YOU_CANT_USE_THAT_CHANNEL = new WeenieError(0x0423);
    public static final WeenieError YOU_ARE_ALREADY_ON_THAT_CHANNEL = new WeenieError(0x0424);
    public static final WeenieError YOU_ARE_NOT_ON_THAT_CHANNEL = new WeenieError(0x0425);
    public static final WeenieError ATTUNED_ITEM = new WeenieError(0x0426);
    public static final WeenieError YOU_CANNOT_MERGE_DIFFERENT_STACKS = new WeenieError(0x0427);
    public static final WeenieError YOU_CANNOT_MERGE_ENCHANTED_ITEMS = new WeenieError(0x0428);
    public static final WeenieError YOU_MUST_CONTROL_AT_LEAST_ONE_STACK = new WeenieError(0x0429);
    public static final WeenieError CURRENTLY_ATTACKING = new WeenieError(0x042A);
    public static final WeenieError MISSILE_ATTACK_NOT_OK = new WeenieError(0x042B);
    public static final WeenieError TARGET_NOT_ACQUIRED = new WeenieError(0x042C);
    public static final WeenieError IMPOSSIBLE_SHOT = new WeenieError(0x042D);
    public static final WeenieError BAD_WEAPON_SKILL = new WeenieError(0x042E);
    public static final WeenieError UNWIELD_FAILURE = new WeenieError(0x042F);
    public static final WeenieError LAUNCH_FAILURE = new WeenieError(0x0430);
    public static final WeenieError RELOAD_FAILURE = new WeenieError(0x0431);
    public static final WeenieError UNABLE_TO_MAKE_CRAFT_REQ = new WeenieError(0x0432);
    public static final WeenieError CRAFT_ANIMATION_FAILED = new WeenieError(0x0433);
    public static final WeenieError YOU_CANT_CRAFT_WITH_THAT_NUMBER_OF_ITEMS =
            new WeenieError(0x0434);
    public static final WeenieError CRAFT_GENERAL_ERROR_UI_MSG = new WeenieError(0x0435);
    public static final WeenieError CRAFT_GENERAL_ERROR_NO_UI_MSG = new WeenieError(0x0436);
    public static final WeenieError YOU_DO_NOT_PASS_CRAFTING_REQUIREMENTS = new WeenieError(0x0437);
    public static final WeenieError YOU_DO_NOT_HAVE_ALL_THE_NECESSARY_ITEMS =
            new WeenieError(0x0438);
    public static final WeenieError NOT_ALL_THE_ITEMS_ARE_AVAILABLE = new WeenieError(0x0439);
    public static final WeenieError YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE = new WeenieError(0x043A);
    public static final WeenieError YOU_ARE_NOT_TRAINED_IN_THAT_TRADE_SKILL =
            new WeenieError(0x043B);
    public static final WeenieError YOUR_HANDS_MUST_BE_FREE = new WeenieError(0x043C);
    public static final WeenieError YOU_CANNOT_LINK_TO_THAT_PORTAL = new WeenieError(0x043D);
    public static final WeenieError YOU_HAVE_SOLVED_THIS_QUEST_TOO_RECENTLY =
            new WeenieError(0x043E);
    public static final WeenieError YOU_HAVE_SOLVED_THIS_QUEST_TOO_MANY_TIMES =
            new WeenieError(0x043F);
    public static final WeenieError QUEST_UNKNOWN = new WeenieError(0x0440);
    public static final WeenieError QUEST_TABLE_CORRUPT = new WeenieError(0x0441);
    public static final WeenieError QUEST_BAD = new WeenieError(0x0442);
    public static final WeenieError QUEST_DUPLICATE = new WeenieError(0x0443);
    public static final WeenieError QUEST_UNSOLVED = new WeenieError(0x0444);
    public static final WeenieError ITEM_REQUIRES_QUEST_TO_BE_PICKED_UP = new WeenieError(0x0445);
    public static final WeenieError QUEST_SOLVED_TOO_LONG_AGO = new WeenieError(0x0446);
    public static final WeenieError TRADE_IGNORING_REQUESTS = new WeenieError(0x044C);
    public static final WeenieError TRADE_SQUELCHED = new WeenieError(0x044D);
    public static final WeenieError TRADE_MAX_DISTANCE_EXCEEDED = new WeenieError(0x044E);
    public static final WeenieError TRADE_ALREADY_TRADING = new WeenieError(0x044F);
    public static final WeenieError TRADE_BUSY = new WeenieError(0x0450);
    public static final WeenieError TRADE_CLOSED = new WeenieError(0x0451);
    public static final WeenieError TRADE_EXPIRED = new WeenieError(0x0452);
    public static final WeenieError TRADE_ITEM_BEING_TRADED = new WeenieError(0x0453);
    public static final WeenieError TRADE_NON_EMPTY_CONTAINER = new WeenieError(0x0454);
    public static final WeenieError TRADE_NON_COMBAT_MODE = new WeenieError(0x0455);
    public static final WeenieError TRADE_INCOMPLETE = new WeenieError(0x0456);
    public static final WeenieError TRADE_STAMP_MISMATCH = new WeenieError(0x0457);
    public static final WeenieError TRADE_UNOPENED = new WeenieError(0x0458);
    public static final WeenieError TRADE_EMPTY = new WeenieError(0x0459);
    public static final WeenieError TRADE_ALREADY_ACCEPTED = new WeenieError(0x045A);
    public static final WeenieError TRADE_OUT_OF_SYNC = new WeenieError(0x045B);
    public static final WeenieError PKS_MAY_NOT_USE_PORTAL = new WeenieError(0x045C);
    public static final WeenieError NON_PKS_MAY_NOT_USE_PORTAL = new WeenieError(0x045D);
    public static final WeenieError HOUSE_ABANDONED = new WeenieError(0x045E);
    public static final WeenieError HOUSE_EVICTED = new WeenieError(0x045F);
    public static final WeenieError HOUSE_ALREADY_OWNED = new WeenieError(0x0460);
    public static final WeenieError HOUSE_BUY_FAILED = new WeenieError(0x0461);
    public static final WeenieError HOUSE_RENT_FAILED = new WeenieError(0x0462);
    public static final WeenieError HOOKED = new WeenieError(0x0463);
    public static final WeenieError MAGIC_INVALID_POSITION = new WeenieError(0x0465);
    public static final WeenieError YOU_MUST_HAVE_DARK_MAJESTY_TO_USE_PORTAL =
            new WeenieError(0x0466);
    public static final WeenieError INVALID_AMMO_TYPE = new WeenieError(0x0467);
    public static final WeenieError SKILL_TOO_LOW = new WeenieError(0x0468);
    public static final WeenieError YOU_HAVE_USED_ALL_THE_HOOKS = new WeenieError(0x0469);
    public static final WeenieError TRADE_AI_DOESNT_WANT = new WeenieError(0x046A);
    public static final WeenieError HOOK_HOUSE_NOT_OWNED = new WeenieError(0x046B);
    public static final WeenieError YOU_MUST_COMPLETE_QUEST_TO_USE_PORTAL = new WeenieError(0x0474);
    public static final WeenieError HOUSE_NO_ALLEGIANCE = new WeenieError(0x047E);
    public static final WeenieError YOU_MUST_OWN_HOUSE_TO_USE_COMMAND = new WeenieError(0x047F);
    public static final WeenieError YOUR_MONARCH_DOES_NOT_OWN_A_MANSION_OR_VILLA =
            new WeenieError(0x0480);
    public static final WeenieError YOUR_MONARCHS_HOUSE_IS_NOT_A_MANSION_OR_VILLA =
            new WeenieError(0x0481);
    public static final WeenieError YOUR_MONARCH_HAS_CLOSED_THE_MANSION = new WeenieError(0x0482);
    public static final WeenieError YOU_MUST_BE_ABOVE_LEVEL_NAMED_TO_BUY_HOUSE =
            new WeenieError(0x0488);
    public static final WeenieError YOU_MUST_BE_AT_OR_BELOW_LEVEL_NAMED_TO_BUY_HOUSE =
            new WeenieError(0x0489);
    public static final WeenieError YOU_MUST_BE_MONARCH_TO_PURCHASE_DWELLING =
            new WeenieError(0x048A);
    public static final WeenieError YOU_MUST_BE_ABOVE_ALLEGIANCE_RANK_NAMED_TO_BUY_HOUSE =
            new WeenieError(0x048B);
    public static final WeenieError YOU_MUST_BE_AT_OR_BELOW_ALLEGIANCE_RANK_NAMED_TO_BUY_HOUSE =
            new WeenieError(0x048C);
    public static final WeenieError ALLEGIANCE_TIMEOUT = new WeenieError(0x048D);
    public static final WeenieError YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED = new WeenieError(0x048E);
    public static final WeenieError CONFIRMATION_IN_PROGRESS = new WeenieError(0x048F);
    public static final WeenieError YOU_MUST_BE_A_MONARCH_TO_USE_COMMAND = new WeenieError(0x0490);
    public static final WeenieError YOU_MUST_SPECIFY_CHARACTER_TO_BOOT = new WeenieError(0x0491);
    public static final WeenieError YOU_CANT_BOOT_YOURSELF = new WeenieError(0x0492);
    public static final WeenieError THAT_CHARACTER_DOES_NOT_EXIST = new WeenieError(0x0493);
    public static final WeenieError THAT_PERSON_IS_NOT_IN_YOUR_ALLEGIANCE = new WeenieError(0x0494);
    public static final WeenieError CANT_BREAK_FROM_PATRON_NOT_IN_ALLEGIANCE =
            new WeenieError(0x0495);
    public static final WeenieError YOUR_ALLEGIANCE_HAS_BEEN_DISSOLVED = new WeenieError(0x0496);
    public static final WeenieError YOUR_PATRONS_ALLEGIANCE_HAS_BEEN_BROKEN =
            new WeenieError(0x0497);
    public static final WeenieError YOU_HAVE_MOVED_TOO_FAR = new WeenieError(0x0498);
    public static final WeenieError TELE_TO_INVALID_POSITION = new WeenieError(0x0499);
    public static final WeenieError MUST_HAVE_DARK_MAJESTY_TO_USE = new WeenieError(0x049A);
    public static final WeenieError YOU_FAIL_TO_LINK_WITH_LIFESTONE = new WeenieError(0x049B);
    public static final WeenieError YOU_WANDERED_TOO_FAR_TO_LINK_WITH_LIFESTONE =
            new WeenieError(0x049C);
    public static final WeenieError YOU_SUCCESSFULLY_LINK_WITH_LIFESTONE = new WeenieError(0x049D);
    public static final WeenieError YOU_MUST_LINK_TO_LIFESTONE_TO_RECALL = new WeenieError(0x049E);
    public static final WeenieError YOU_FAIL_TO_RECALL_TO_LIFESTONE = new WeenieError(0x049F);
    public static final WeenieError YOU_FAIL_TO_LINK_WITH_PORTAL = new WeenieError(0x04A0);
    public static final WeenieError YOU_SUCCESSFULLY_LINK_WITH_PORTAL = new WeenieError(0x04A1);
    public static final WeenieError YOU_FAIL_TO_RECALL_TO_PORTAL = new WeenieError(0x04A2);
    public static final WeenieError YOU_MUST_LINK_TO_PORTAL_TO_RECALL = new WeenieError(0x04A3);
    public static final WeenieError YOU_FAIL_TO_SUMMON_PORTAL = new WeenieError(0x04A4);
    public static final WeenieError YOU_MUST_LINK_TO_PORTAL_TO_SUMMON_IT = new WeenieError(0x04A5);
    public static final WeenieError YOU_FAIL_TO_TELEPORT = new WeenieError(0x04A6);
    public static final WeenieError YOU_HAVE_BEEN_TELEPORTED_TOO_RECENTLY = new WeenieError(0x04A7);
    public static final WeenieError YOU_MUST_BE_AN_ADVOCATE_TO_USE_PORTAL = new WeenieError(0x04A8);
    public static final WeenieError PORTAL_AIS_NOT_ALLOWED = new WeenieError(0x04A9);
    public static final WeenieError PLAYERS_MAY_NOT_USE_PORTAL = new WeenieError(0x04AA);
    public static final WeenieError YOU_ARE_NOT_POWERFUL_ENOUGH_TO_USE_PORTAL =
            new WeenieError(0x04AB);
    public static final WeenieError YOU_ARE_TOO_POWERFUL_TO_USE_PORTAL = new WeenieError(0x04AC);
    public static final WeenieError YOU_CANNOT_RECALL_PORTAL = new WeenieError(0x04AD);
    public static final WeenieError YOU_CANNOT_SUMMON_PORTAL = new WeenieError(0x04AE);
    public static final WeenieError LOCK_ALREADY_UNLOCKED = new WeenieError(0x04AF);
    public static final WeenieError YOU_CANNOT_LOCK_OR_UNLOCK_THAT = new WeenieError(0x04B0);
    public static final WeenieError YOU_CANNOT_LOCK_WHAT_IS_OPEN = new WeenieError(0x04B1);
    public static final WeenieError KEY_DOESNT_FIT_THIS_LOCK = new WeenieError(0x04B2);
    public static final WeenieError LOCK_USED_TOO_RECENTLY = new WeenieError(0x04B3);
    public static final WeenieError YOU_ARENT_TRAINED_IN_LOCKPICKING = new WeenieError(0x04B4);
    public static final WeenieError ALLEGIANCE_INFO_EMPTY_NAME = new WeenieError(0x04B5);
    public static final WeenieError ALLEGIANCE_INFO_SELF = new WeenieError(0x04B6);
    public static final WeenieError ALLEGIANCE_INFO_TOO_RECENT = new WeenieError(0x04B7);
    public static final WeenieError ABUSE_NO_SUCH_CHARACTER = new WeenieError(0x04B8);
    public static final WeenieError ABUSE_REPORTED_SELF = new WeenieError(0x04B9);
    public static final WeenieError ABUSE_COMPLAINT_HANDLED = new WeenieError(0x04BA);
    public static final WeenieError YOU_DO_NOT_OWN_THAT_SALVAGE_TOOL = new WeenieError(0x04BD);
    public static final WeenieError YOU_DO_NOT_OWN_THAT_ITEM = new WeenieError(0x04BE);
    public static final WeenieError THE_NAMED_WAS_NOT_SUITABLE_FOR_SALVAGING =
            new WeenieError(0x04BF);
    public static final WeenieError THE_NAMED_CONTAINS_THE_WRONG_MATERIAL = new WeenieError(0x04C0);
    public static final WeenieError MATERIAL_CANNOT_BE_CREATED = new WeenieError(0x04C1);
    public static final WeenieError ITEMS_ATTEMPTING_TO_SALVAGE_IS_INVALID =
            new WeenieError(0x04C2);
    public static final WeenieError YOU_CANNOT_SALVAGE_ITEMS_IN_TRADING = new WeenieError(0x04C3);
    public static final WeenieError YOU_MUST_BE_HOUSE_GUEST_TO_USE_PORTAL = new WeenieError(0x04C4);
    public static final WeenieError YOUR_ALLEGIANCE_RANK_IS_TOO_LOW_TO_USE_MAGIC =
            new WeenieError(0x04C5);
    public static final WeenieError YOU_MUST_BE_NAMED_TO_USE_ITEM_MAGIC = new WeenieError(0x04C6);
    public static final WeenieError YOUR_ARCANE_LORE_IS_TOO_LOW_TO_USE_MAGIC =
            new WeenieError(0x04C7);
    public static final WeenieError ITEM_DOESNT_HAVE_ENOUGH_MANA = new WeenieError(0x04C8);
    public static final WeenieError YOUR_NAMED_IS_TOO_LOW_TO_USE_ITEM_MAGIC =
            new WeenieError(0x04C9);
    public static final WeenieError ONLY_NAMED_MAY_USE_ITEM_MAGIC = new WeenieError(0x04CA);
    public static final WeenieError YOU_MUST_SPECIALIZE_NAMED_TO_USE_ITEM_MAGIC =
            new WeenieError(0x04CB);
    public static final WeenieError YOU_HAVE_BEEN_IN_PK_BATTLE_TOO_RECENTLY =
            new WeenieError(0x04CC);
    public static final WeenieError TRADE_AI_REFUSE_EMOTE = new WeenieError(0x04CD);
    public static final WeenieError AI_REFUSE_ITEM_DURING_EMOTE = new WeenieError(0x04CE);
    public static final WeenieError SOMEONE_CANNOT_ACCEPT_STACKED_ITEMS = new WeenieError(0x04CF);
    public static final WeenieError YOU_FAIL_TO_ALTER_SKILL = new WeenieError(0x04D0);
    public static final WeenieError YOUR_NAMED_SKILL_MUST_BE_TRAINED = new WeenieError(0x04D1);
    public static final WeenieError NOT_ENOUGH_SKILL_CREDITS_TO_SPECIALIZE =
            new WeenieError(0x04D2);
    public static final WeenieError TOO_MUCH_XP_TO_RECOVER_FROM_SKILL = new WeenieError(0x04D3);
    public static final WeenieError YOUR_NAMED_SKILL_IS_ALREADY_UNTRAINED = new WeenieError(0x04D4);
    public static final WeenieError CANNOT_LOWER_SKILL_WHILE_WIELDING_ITEM =
            new WeenieError(0x04D5);
    public static final WeenieError YOU_HAVE_SUCCEEDED_SPECIALIZING_NAMED_SKILL =
            new WeenieError(0x04D6);
    public static final WeenieError YOU_HAVE_SUCCEEDED_UNSPECIALIZING_NAMED_SKILL =
            new WeenieError(0x04D7);
    public static final WeenieError YOU_HAVE_SUCCEEDED_UNTRAINING_NAMED_SKILL =
            new WeenieError(0x04D8);
    public static final WeenieError CANNOT_UNTRAIN_NAMED_SKILL_BUT_RECOVERED_XP =
            new WeenieError(0x04D9);
    public static final WeenieError TOO_MANY_CREDITS_IN_SPECIALIZED_SKILLS =
            new WeenieError(0x04DA);
    public static final WeenieError FELLOWSHIP_DECLINED = new WeenieError(0x04DB);
    public static final WeenieError FELLOWSHIP_TIMEOUT = new WeenieError(0x04DC);
    public static final WeenieError YOU_HAVE_FAILED_TO_ALTER_ATTRIBUTES = new WeenieError(0x04DD);
    public static final WeenieError ATTRIBUTE_TRANSFER_FROM_TOO_LOW = new WeenieError(0x04DE);
    public static final WeenieError ATTRIBUTE_TRANSFER_TO_TOO_HIGH = new WeenieError(0x04DF);
    public static final WeenieError CANNOT_TRANSFER_ATTRIBUTES_WHILE_WIELDING_ITEM =
            new WeenieError(0x04E0);
    public static final WeenieError YOU_HAVE_SUCCEEDED_TRANSFERRING_ATTRIBUTES =
            new WeenieError(0x04E1);
    public static final WeenieError HOOK_IS_DUPLICATED = new WeenieError(0x04E2);
    public static final WeenieError ITEM_IS_WRONG_TYPE_FOR_HOOK = new WeenieError(0x04E3);
    public static final WeenieError HOUSING_CHEST_IS_DUPLICATED = new WeenieError(0x04E4);
    public static final WeenieError HOOK_WILL_BE_DELETED = new WeenieError(0x04E5);
    public static final WeenieError HOUSING_CHEST_WILL_BE_DELETED = new WeenieError(0x04E6);
    public static final WeenieError CANNOT_SWEAR_ALLEGIANCE_WHILE_OWNING_MANSION =
            new WeenieError(0x04E7);
    public static final WeenieError ITEM_UNUSABLE_ON_HOOK_CANNOT_OPEN = new WeenieError(0x04E8);
    public static final WeenieError ITEM_UNUSABLE_ON_HOOK_CAN_OPEN = new WeenieError(0x04E9);
    public static final WeenieError ITEM_ONLY_USABLE_ON_HOOK = new WeenieError(0x04EA);
    public static final WeenieError YOU_CANT_DO_THAT_WHILE_IN_THE_AIR = new WeenieError(0x04EB);
    public static final WeenieError CANNOT_CHANGE_PK_STATUS_WHILE_RECOVERING =
            new WeenieError(0x04EC);
    public static final WeenieError ADVOCATES_CANNOT_CHANGE_PK_STATUS = new WeenieError(0x04ED);
    public static final WeenieError LEVEL_TOO_LOW_TO_CHANGE_PK_STATUS_WITH_OBJECT =
            new WeenieError(0x04EE);
    public static final WeenieError LEVEL_TOO_HIGH_TO_CHANGE_PK_STATUS_WITH_OBJECT =
            new WeenieError(0x04EF);
    public static final WeenieError YOU_FEEL_A_HARSH_DISSONANCE = new WeenieError(0x04F0);
    public static final WeenieError YOU_ARE_PK_AGAIN = new WeenieError(0x04F1);
    public static final WeenieError YOU_ARE_TEMPORARILY_NO_LONGER_PK = new WeenieError(0x04F2);
    public static final WeenieError PK_LITE_MAY_NOT_USE_PORTAL = new WeenieError(0x04F3);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_THEY_CANNOT_AFFECT_ANYONE =
            new WeenieError(0x04F4);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_YOU_CANNOT_BE_HARMED =
            new WeenieError(0x04F5);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_THEY_ARE_NOT_PK =
            new WeenieError(0x04F6);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_YOU_ARE_NOT_PK =
            new WeenieError(0x04F7);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_NOT_SAME_PK_TYPE =
            new WeenieError(0x04F8);
    public static final WeenieError SOMEONE_FAILS_TO_AFFECT_YOU_ACROSS_HOUSE_BOUNDARY =
            new WeenieError(0x04F9);
    public static final WeenieError SOMEONE_IS_AN_INVALID_TARGET = new WeenieError(0x04FA);
    public static final WeenieError YOU_ARE_INVALID_TARGET_FOR_SPELL_OF_NAMED =
            new WeenieError(0x04FB);
    public static final WeenieError YOU_ARENT_TRAINED_IN_HEALING = new WeenieError(0x04FC);
    public static final WeenieError YOU_DONT_OWN_THAT_HEALING_KIT = new WeenieError(0x04FD);
    public static final WeenieError YOU_CANT_HEAL_THAT = new WeenieError(0x04FE);
    public static final WeenieError SOMEONE_IS_AT_FULL_HEALTH = new WeenieError(0x04FF);
    public static final WeenieError YOU_ARENT_READY_TO_HEAL = new WeenieError(0x0500);
    public static final WeenieError YOU_CAN_ONLY_HEAL_PLAYERS = new WeenieError(0x0501);
    public static final WeenieError LIFESTONE_MAGIC_PROTECTS_YOU = new WeenieError(0x0502);
    public static final WeenieError PORTAL_ENERGY_PROTECTS_YOU = new WeenieError(0x0503);
    public static final WeenieError YOU_ARE_NON_PK_AGAIN = new WeenieError(0x0504);
    public static final WeenieError YOURE_TOO_CLOSE_TO_YOUR_SANCTUARY = new WeenieError(0x0505);
    public static final WeenieError CANT_DO_THAT_TRADE_IN_PROGRESS = new WeenieError(0x0506);
    public static final WeenieError ONLY_NON_PKS_MAY_ENTER_PK_LITE = new WeenieError(0x0507);
    public static final WeenieError YOU_ARE_NOW_PK_LITE = new WeenieError(0x0508);
    public static final WeenieError SOMEONE_HAS_NO_SPELL_TARGETS = new WeenieError(0x0509);
    public static final WeenieError YOU_HAVE_NO_TARGETS_FOR_SPELL_OF_NAMED =
            new WeenieError(0x050A);
    public static final WeenieError SOMEONE_IS_NOW_OPEN_FELLOWSHIP = new WeenieError(0x050B);
    public static final WeenieError SOMEONE_IS_NOW_CLOSED_FELLOWSHIP = new WeenieError(0x050C);
    public static final WeenieError SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP = new WeenieError(0x050D);
    public static final WeenieError YOU_HAVE_PASSED_FELLOWSHIP_LEADERSHIP_TO_NAMED =
            new WeenieError(0x050E);
    public static final WeenieError YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP = new WeenieError(0x050F);
    public static final WeenieError MAX_NUMBER_OF_NAMED_HOOKED = new WeenieError(0x0510);
    public static final WeenieError USING_MAX_HOOKS_SILENT = new WeenieError(0x0511);
    public static final WeenieError YOU_ARE_NOW_USING_MAX_HOOKS = new WeenieError(0x0512);
    public static final WeenieError YOU_ARE_NO_LONGER_USING_MAX_HOOKS = new WeenieError(0x0513);
    public static final WeenieError MAX_NUMBER_OF_NAMED_HOOKED_UNTIL_ONE_IS_REMOVED =
            new WeenieError(0x0514);
    public static final WeenieError NO_LONGER_MAX_NUMBER_OF_NAMED_HOOKED = new WeenieError(0x0515);
    public static final WeenieError YOU_ARE_NOT_PERMITTED_TO_USE_THAT_HOOK =
            new WeenieError(0x0516);
    public static final WeenieError SOMEONE_IS_NOT_CLOSE_ENOUGH_TO_YOUR_LEVEL =
            new WeenieError(0x0517);
    public static final WeenieError LOCKED_FELLOWSHIP_CANNOT_RECRUIT_NAMED =
            new WeenieError(0x0518);
    public static final WeenieError LOCKED_FELLOWSHIP_CANNOT_RECRUIT_YOU = new WeenieError(0x0519);
    public static final WeenieError ACTIVATION_NOT_ALLOWED_NOT_OWNER = new WeenieError(0x051A);
    public static final WeenieError YOU_HAVE_ENTERED_THE_NAMED_CHANNEL = new WeenieError(0x051B);
    public static final WeenieError YOU_HAVE_LEFT_THE_NAMED_CHANNEL = new WeenieError(0x051C);
    public static final WeenieError TURBINE_CHAT_IS_ENABLED = new WeenieError(0x051D);
    public static final WeenieError SOMEONE_WILL_NOT_RECEIVE_MESSAGE = new WeenieError(0x051E);
    public static final WeenieError MESSAGE_BLOCKED_NAMED = new WeenieError(0x051F);
    public static final WeenieError YOU_CANNOT_ADD_PEOPLE_TO_HEAR_LIST = new WeenieError(0x0520);
    public static final WeenieError SOMEONE_HAS_BEEN_ADDED_TO_HEAR_LIST = new WeenieError(0x0521);
    public static final WeenieError SOMEONE_HAS_BEEN_REMOVED_FROM_HEAR_LIST =
            new WeenieError(0x0522);
    public static final WeenieError YOU_ARE_NOW_DEAF_TO_SCREAMS = new WeenieError(0x0523);
    public static final WeenieError YOU_CAN_HEAR_ALL_PLAYERS_ONCE_AGAIN = new WeenieError(0x0524);
    public static final WeenieError FAIL_TO_REMOVE_NAMED_FROM_LOUD_LIST = new WeenieError(0x0525);
    public static final WeenieError YOU_CHICKEN_OUT = new WeenieError(0x0526);
    public static final WeenieError YOU_CAN_POSSIBLY_SUCCEED = new WeenieError(0x0527);
    public static final WeenieError FELLOWSHIP_IS_LOCKED = new WeenieError(0x0528);
    public static final WeenieError TRADE_COMPLETE = new WeenieError(0x0529);
    public static final WeenieError NOT_A_SALVAGE_TOOL = new WeenieError(0x052A);
    public static final WeenieError CHARACTER_NOT_AVAILABLE = new WeenieError(0x052B);
    public static final WeenieError YOU_ARE_NOW_SNOOPING_ON_NAMED = new WeenieError(0x052C);
    public static final WeenieError YOU_ARE_NO_LONGER_SNOOPING_ON_NAMED = new WeenieError(0x052D);
    public static final WeenieError YOU_FAIL_TO_SNOOP_ON_NAMED = new WeenieError(0x052E);
    public static final WeenieError SOMEONE_ATTEMPTED_TO_SNOOP_ON_YOU = new WeenieError(0x052F);
    public static final WeenieError SOMEONE_IS_ALREADY_BEING_SNOOPED_ON = new WeenieError(0x0530);
    public static final WeenieError SOMEONE_IS_IN_LIMBO = new WeenieError(0x0531);
    public static final WeenieError YOU_MUST_WAIT_TO_PURCHASE_HOUSE = new WeenieError(0x0532);
    public static final WeenieError YOU_HAVE_BEEN_BOOTED_FROM_ALLEGIANCE_CHAT =
            new WeenieError(0x0533);
    public static final WeenieError SOMEONE_HAS_BEEN_BOOTED_FROM_ALLEGIANCE_CHAT =
            new WeenieError(0x0534);
    public static final WeenieError YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE =
            new WeenieError(0x0535);
    public static final WeenieError ACCOUNT_OF_NAMED_IS_ALREADY_BANNED_FROM_ALLEGIANCE =
            new WeenieError(0x0536);
    public static final WeenieError ACCOUNT_OF_NAMED_IS_NOT_BANNED_FROM_ALLEGIANCE =
            new WeenieError(0x0537);
    public static final WeenieError ACCOUNT_OF_NAMED_WAS_NOT_UNBANNED_FROM_ALLEGIANCE =
            new WeenieError(0x0538);
    public static final WeenieError ACCOUNT_OF_NAMED_IS_BANNED_FROM_ALLEGIANCE =
            new WeenieError(0x0539);
    public static final WeenieError ACCOUNT_OF_NAMED_IS_UNBANNED_FROM_ALLEGIANCE =
            new WeenieError(0x053A);
    public static final WeenieError LIST_OF_BANNED_CHARACTERS = new WeenieError(0x053B);
    public static final WeenieError SOMEONE_IS_BANNED_FROM_ALLEGIANCE = new WeenieError(0x053E);
    public static final WeenieError YOU_ARE_BANNED_FROM_ALLEGIANCE = new WeenieError(0x053F);
    public static final WeenieError YOU_HAVE_MAX_ACCOUNTS_BANNED = new WeenieError(0x0540);
    public static final WeenieError SOMEONE_IS_NOW_ALLEGIANCE_OFFICER = new WeenieError(0x0541);
    public static final WeenieError ERROR_SETTING_NAMED_AS_ALLEGIANCE_OFFICER =
            new WeenieError(0x0542);
    public static final WeenieError SOMEONE_IS_NO_LONGER_ALLEGIANCE_OFFICER =
            new WeenieError(0x0543);
    public static final WeenieError ERROR_REMOVING_NAMED_AS_ALLEGIANCE_OFFICER =
            new WeenieError(0x0544);
    public static final WeenieError YOU_HAVE_MAX_ALLEGIANCE_OFFICERS = new WeenieError(0x0545);
    public static final WeenieError YOUR_ALLEGIANCE_OFFICERS_HAVE_BEEN_CLEARED =
            new WeenieError(0x0546);
    public static final WeenieError YOU_MUST_WAIT_NAMED_BEFORE_COMMUNICATING =
            new WeenieError(0x0547);
    public static final WeenieError YOU_CANNOT_JOIN_CHANNELS_WHILE_GAGGED = new WeenieError(0x0548);
    public static final WeenieError YOUR_ALLEGIANCE_OFFICER_STATUS_CHANGED =
            new WeenieError(0x0549);
    public static final WeenieError YOU_ARE_NO_LONGER_ALLEGIANCE_OFFICER = new WeenieError(0x054A);
    public static final WeenieError SOMEONE_IS_ALREADY_ALLEGIANCE_OFFICER_OF_THAT_LEVEL =
            new WeenieError(0x054B);
    public static final WeenieError YOUR_ALLEGIANCE_DOES_NOT_HAVE_HOMETOWN =
            new WeenieError(0x054C);
    public static final WeenieError THE_NAMED_IS_CURRENTLY_IN_USE = new WeenieError(0x054D);
    public static final WeenieError HOOK_ITEM_NOT_USABLE_CANNOT_OPEN = new WeenieError(0x054E);
    public static final WeenieError HOOK_ITEM_NOT_USABLE_CAN_OPEN = new WeenieError(0x054F);
    public static final WeenieError MISSILE_OUT_OF_RANGE = new WeenieError(0x0550);
    public static final WeenieError YOU_ARE_NOT_LISTENING_TO_NAMED_CHANNEL =
            new WeenieError(0x0551);
    public static final WeenieError MUST_PURCHASE_THRONE_OF_DESTINY_TO_USE_FUNCTION =
            new WeenieError(0x0552);
    public static final WeenieError MUST_PURCHASE_THRONE_OF_DESTINY_TO_USE_ITEM =
            new WeenieError(0x0553);
    public static final WeenieError MUST_PURCHASE_THRONE_OF_DESTINY_TO_USE_PORTAL =
            new WeenieError(0x0554);
    public static final WeenieError MUST_PURCHASE_THRONE_OF_DESTINY_TO_ACCESS_QUEST =
            new WeenieError(0x0555);
    public static final WeenieError YOU_FAILED_TO_COMPLETE_AUGMENTATION = new WeenieError(0x0556);
    public static final WeenieError AUGMENTATION_USED_TOO_MANY_TIMES = new WeenieError(0x0557);
    public static final WeenieError AUGMENTATION_TYPE_USED_TOO_MANY_TIMES = new WeenieError(0x0558);
    public static final WeenieError AUGMENTATION_NOT_ENOUGH_EXPERIENCE = new WeenieError(0x0559);
    public static final WeenieError AUGMENTATION_SKILL_NOT_TRAINED = new WeenieError(0x055A);
    public static final WeenieError YOU_SUCCEEDED_ACQUIRING_AUGMENTATION = new WeenieError(0x055B);
    public static final WeenieError
            YOU_SUCCEEDED_RECOVERING_XP_FROM_SKILL_AUGMENTATION_NOT_UNTRAINABLE =
                    new WeenieError(0x055C);
    public static final WeenieError EXIT_TRAINING_ACADEMY_TO_USE_COMMAND = new WeenieError(0x055D);
    public static final WeenieError AFK = new WeenieError(0x055E);
    public static final WeenieError ONLY_PKS_MAY_USE_COMMAND = new WeenieError(0x055F);
    public static final WeenieError ONLY_PK_LITE_MAY_USE_COMMAND = new WeenieError(0x0560);
    public static final WeenieError MAX_FRIENDS_EXCEEDED = new WeenieError(0x0561);
    public static final WeenieError SOMEONE_IS_ALREADY_ON_YOUR_FRIENDS_LIST =
            new WeenieError(0x0562);
    public static final WeenieError THAT_CHARACTER_NOT_ON_YOUR_FRIENDS_LIST =
            new WeenieError(0x0563);
    public static final WeenieError ONLY_HOUSE_OWNER_CAN_USE_COMMAND = new WeenieError(0x0564);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_CANT_BE_EMPTY = new WeenieError(0x0565);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_TOO_LONG = new WeenieError(0x0566);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_BAD_CHARACTERS =
            new WeenieError(0x0567);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_INAPPROPRIATE = new WeenieError(0x0568);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_ALREADY_IN_USE =
            new WeenieError(0x0569);
    public static final WeenieError YOU_MAY_ONLY_CHANGE_ALLEGIANCE_NAME_ONCE_EVERY_24_HOURS =
            new WeenieError(0x056A);
    public static final WeenieError ALLEGIANCE_NAME_CLEARED = new WeenieError(0x056B);
    public static final WeenieError INVALID_ALLEGIANCE_NAME_SAME_NAME = new WeenieError(0x056C);
    public static final WeenieError SOMEONE_IS_THE_MONARCH_AND_CANNOT_BE_PROMOTED_OR_DEMOTED =
            new WeenieError(0x056D);
    public static final WeenieError THAT_LEVEL_OF_ALLEGIANCE_OFFICER_IS_NOW_KNOWN_AS_NAMED =
            new WeenieError(0x056E);
    public static final WeenieError INVALID_OFFICER_LEVEL = new WeenieError(0x056F);
    public static final WeenieError ALLEGIANCE_OFFICER_TITLE_IS_NOT_APPROPRIATE =
            new WeenieError(0x0570);
    public static final WeenieError ALLEGIANCE_NAME_IS_TOO_LONG = new WeenieError(0x0571);
    public static final WeenieError ALLEGIANCE_OFFICER_TITLES_CLEARED = new WeenieError(0x0572);
    public static final WeenieError ALLEGIANCE_TITLE_HAS_ILLEGAL_CHARS = new WeenieError(0x0573);
    public static final WeenieError YOUR_ALLEGIANCE_IS_CURRENTLY_NAMED = new WeenieError(0x0574);
    public static final WeenieError YOUR_ALLEGIANCE_IS_NOW_NAMED = new WeenieError(0x0575);
    public static final WeenieError YOU_CANNOT_ACCEPT_ALLEGIANCE_YOUR_ALLEGIANCE_IS_LOCKED =
            new WeenieError(0x0576);
    public static final WeenieError YOU_CANNOT_SWEAR_ALLEGIANCE_ALLEGIANCE_OF_NAMED_IS_LOCKED =
            new WeenieError(0x0577);
    public static final WeenieError YOU_HAVE_PRE_APPROVED_NAMED_TO_JOIN_ALLEGIANCE =
            new WeenieError(0x0578);
    public static final WeenieError YOU_HAVE_NOT_PRE_APPROVED_VASSALS = new WeenieError(0x0579);
    public static final WeenieError SOMEONE_IS_ALREADY_MEMBER_OF_YOUR_ALLEGIANCE =
            new WeenieError(0x057A);
    public static final WeenieError SOMEONE_HAS_BEEN_PRE_APPROVED_TO_JOIN_YOUR_ALLEGIANCE =
            new WeenieError(0x057B);
    public static final WeenieError YOU_HAVE_CLEARED_PRE_APPROVED_VASSAL = new WeenieError(0x057C);
    public static final WeenieError CHAR_IS_ALREADY_GAGGED = new WeenieError(0x057D);
    public static final WeenieError CHAR_IS_NOT_CURRENTLY_GAGGED = new WeenieError(0x057E);
    public static final WeenieError YOUR_ALLEGIANCE_CHAT_PRIVILEGES_REMOVED =
            new WeenieError(0x057F);
    public static final WeenieError SOMEONE_IS_TEMPORARILY_GAGGED_IN_ALLEGIANCE_CHAT =
            new WeenieError(0x0580);
    public static final WeenieError YOUR_ALLEGIANCE_CHAT_PRIVILEGES_RESTORED =
            new WeenieError(0x0581);
    public static final WeenieError YOUR_ALLEGIANCE_CHAT_PRIVILEGES_RESTORED_BY_NAMED =
            new WeenieError(0x0582);
    public static final WeenieError YOU_RESTORE_ALLEGIANCE_CHAT_PRIVILEGES_TO_NAMED =
            new WeenieError(0x0583);
    public static final WeenieError TOO_MANY_UNIQUE_ITEMS = new WeenieError(0x0584);
    public static final WeenieError HERITAGE_REQUIRES_SPECIFIC_ARMOR = new WeenieError(0x0585);
    public static final WeenieError ARMOR_REQUIRES_SPECIFIC_HERITAGE = new WeenieError(0x0586);
    public static final WeenieError OLTHOI_CANNOT_INTERACT_WITH_THAT = new WeenieError(0x0587);
    public static final WeenieError OLTHOI_CANNOT_USE_LIFESTONES = new WeenieError(0x0588);
    public static final WeenieError OLTHOI_VENDOR_LOOKS_IN_HORROR = new WeenieError(0x0589);
    public static final WeenieError SOMEONE_COWERS_FROM_YOU = new WeenieError(0x058A);
    public static final WeenieError OLTHOI_CANNOT_JOIN_FELLOWSHIP = new WeenieError(0x058B);
    public static final WeenieError OLTHOI_CANNOT_JOIN_ALLEGIANCE = new WeenieError(0x058C);
    public static final WeenieError YOU_CANNOT_USE_THAT_ITEM = new WeenieError(0x058D);
    public static final WeenieError THIS_PERSON_WILL_NOT_INTERACT_WITH_YOU =
            new WeenieError(0x058E);
    public static final WeenieError ONLY_OLTHOI_MAY_USE_PORTAL = new WeenieError(0x058F);
    public static final WeenieError OLTHOI_MAY_NOT_USE_PORTAL = new WeenieError(0x0590);
    public static final WeenieError YOU_MAY_NOT_USE_PORTAL_WITH_VITAE = new WeenieError(0x0591);
    public static final WeenieError YOU_MUST_BE_TWO_WEEKS_OLD_TO_USE_PORTAL =
            new WeenieError(0x0592);
    public static final WeenieError OLTHOI_CAN_ONLY_RECALL_TO_LIFESTONE = new WeenieError(0x0593);
    public static final WeenieError CONTRACT_ERROR = new WeenieError(0x0594);

    private WeenieError(int value) {
        super(value);
    }

    /** The code with this number, named or not. */
    public static WeenieError of(int value) {
        return canonical(new WeenieError(value));
    }

    /** What the code means, as one short sentence in English. The wording may change. */
    public String sentence() {
        return sentence("");
    }

    /**
     * What the code means, with the name or other text that came with it. The wording may change.
     *
     * @param text as the server sent it, so it may hold control characters; empty if there was none
     */
    public String sentence(String text) {
        return Sentences.of(this, text);
    }
}
