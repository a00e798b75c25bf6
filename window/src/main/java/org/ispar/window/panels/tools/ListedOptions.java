package org.ispar.window.panels.tools;

import java.util.List;
import org.ispar.core.terms.CharacterOption;

/**
 * The character's options that do something: the server acts on them, or the window does. The rest
 * are only kept.
 */
final class ListedOptions {
    static final List<CharacterOption> ALL =
            List.of(
                    // The window's.
                    CharacterOption.USE_MOUSE_TURNING,
                    CharacterOption.RUN_AS_DEFAULT_MOVEMENT,
                    CharacterOption.STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE,
                    CharacterOption.DISPLAY_TIMESTAMPS,
                    CharacterOption.ALWAYS_DAYLIGHT_OUTDOORS,
                    CharacterOption.DISABLE_DISTANCE_FOG,
                    // Fighting and crafting.
                    CharacterOption.AUTO_REPEAT_ATTACKS,
                    CharacterOption.USE_CHARGE_ATTACK,
                    CharacterOption.LEAD_MISSILE_TARGETS,
                    CharacterOption.USE_FAST_MISSILES,
                    CharacterOption.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG,
                    CharacterOption.CONFIRM_USE_OF_RARE_GEMS,
                    // Other players.
                    CharacterOption.IGNORE_ALLEGIANCE_REQUESTS,
                    CharacterOption.SHOW_ALLEGIANCE_LOGONS,
                    CharacterOption.IGNORE_FELLOWSHIP_REQUESTS,
                    CharacterOption.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS,
                    CharacterOption.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE,
                    CharacterOption.SHARE_FELLOWSHIP_LOOT,
                    CharacterOption.IGNORE_ALL_TRADE_REQUESTS,
                    CharacterOption.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS,
                    CharacterOption.ACCEPT_CORPSE_LOOTING_PERMISSIONS,
                    // Chat.
                    CharacterOption.LISTEN_TO_ALLEGIANCE_CHAT,
                    CharacterOption.LISTEN_TO_GENERAL_CHAT,
                    CharacterOption.LISTEN_TO_TRADE_CHAT,
                    CharacterOption.LISTEN_TO_LFG_CHAT,
                    CharacterOption.LISTEN_TO_ROLEPLAY_CHAT,
                    CharacterOption.LISTEN_TO_SOCIETY_CHAT,
                    CharacterOption.LISTEN_TO_PK_DEATH_MESSAGES,
                    // What others see.
                    CharacterOption.APPEAR_OFFLINE,
                    CharacterOption.SHOW_YOUR_HELM_OR_HEAD_GEAR,
                    CharacterOption.SHOW_YOUR_CLOAK,
                    CharacterOption.ATTEMPT_TO_DECEIVE_OTHER_PLAYERS,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_AGE,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS,
                    CharacterOption.ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES);

    private ListedOptions() {}
}
