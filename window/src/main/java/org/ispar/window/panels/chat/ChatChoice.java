package org.ispar.window.panels.chat;

import java.util.function.BiFunction;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.builtin.SpeechGuard;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;

/** Who hears the plain text that is typed in the chat box. */
enum ChatChoice {
    SAY("Say", (bot, text) -> bot.sayWithPoses(SpeechGuard.unlessCommand(text))),
    FELLOWSHIP("Fellowship", ChatChannel.FELLOWSHIP),
    ALLEGIANCE("Allegiance", ChatRoom.ALLEGIANCE),
    SOCIETY("Society", ChatRoom.SOCIETY),
    PATRON("Patron", ChatChannel.PATRON),
    VASSALS("Vassals", ChatChannel.VASSALS),
    CO_VASSALS("Co-vassals", ChatChannel.CO_VASSALS),
    MONARCH("Monarch", ChatChannel.MONARCH),
    GENERAL("General", ChatRoom.GENERAL),
    TRADE("Trade", ChatRoom.TRADE),
    LOOKING_FOR_GROUP("LFG", ChatRoom.LOOKING_FOR_GROUP),
    ROLEPLAY("Roleplay", ChatRoom.ROLEPLAY);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // It holds only a constant.
    private final BiFunction<Bot, String, Action<?>> speech;

    ChatChoice(String label, ChatChannel channel) {
        this(label, (bot, text) -> bot.say(channel, text));
    }

    ChatChoice(String label, ChatRoom room) {
        this(label, (bot, text) -> bot.say(room, text));
    }

    ChatChoice(String label, BiFunction<Bot, String, Action<?>> speech) {
        this.label = label;
        this.speech = speech;
    }

    String label() {
        return label;
    }

    Action<?> say(Bot bot, String text) {
        return speech.apply(bot, text);
    }
}
