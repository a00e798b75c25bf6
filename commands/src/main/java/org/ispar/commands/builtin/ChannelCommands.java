package org.ispar.commands.builtin;

import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.value.Named;

/** Speaking and listening on channels. */
final class ChannelCommands {
    static final Topic TOPIC =
            new Topic(
                    "Channels",
                    to(ChatChannel.FELLOWSHIP, "f", "to your fellowship")
                            .also("g", "group", "party", "fellow", "fellows", "@fellowship"),
                    to(ChatRoom.ALLEGIANCE, "a", "to your allegiance").also("guild", "gu"),
                    to(ChatChannel.PATRON, "p", "to your patron").also("patron"),
                    to(ChatChannel.VASSALS, "v", "to your vassals").also("vassal", "vassals"),
                    to(ChatChannel.CO_VASSALS, "c", "to your patron and its other vassals")
                            .also("covassal", "covassals", "co-vassals"),
                    to(ChatChannel.MONARCH, "m", "to your monarch").also("monarch"),
                    new Command(
                                    "pr TEXT",
                                    "Answer the vassal who last used p.",
                                    ChatCommands.speaking((bot, text) ->
                                            bot.reply(
                                                    ChatChannel.PATRON,
                                                    SpeechGuard.unlessPassword(text))))
                            .retail(),
                    new Command(
                                    "mr TEXT",
                                    "Answer the follower who last used m.",
                                    ChatCommands.speaking((bot, text) ->
                                            bot.reply(
                                                    ChatChannel.MONARCH,
                                                    SpeechGuard.unlessPassword(text))))
                            .retail(),
                    to(ChatRoom.GENERAL, "cg", "in the general room").also("general"),
                    to(ChatRoom.TRADE, "ct", "in the trade room").also("@trade"),
                    to(ChatRoom.LOOKING_FOR_GROUP, "clfg", "to those who look for a group")
                            .also("lfg"),
                    to(ChatRoom.ROLEPLAY, "crp", "in the roleplay room").also("roleplay"),
                    to(ChatRoom.SOCIETY, "soc", "to your society").also("society"),
                    to(ChatRoom.OLTHOI, "o", "to the Olthoi, if you are one").also("olthoi"),
                    new Command(
                                    "chat CHANNEL TEXT",
                                    "Say something in any room or channel, by its name.",
                                    ChannelCommands::chat)
                            .offering(
                                    "CHANNEL",
                                    _ ->
                                            ChannelCommands.CHANNELS.stream()
                                                    .map(ChannelCommands::nameOf)),
                    Command.part(
                                    "chat on",
                                    "Hear what is said aloud again.",
                                    (bot, words) -> hearSpeech(bot, words, true))
                            .retail(),
                    Command.part(
                                    "chat off",
                                    "Stop hearing what is said aloud.",
                                    (bot, words) -> hearSpeech(bot, words, false))
                            .retail(),
                    forRoom(
                            "join ROOM",
                            "Listen to allegiance, general, trade, lfg, roleplay or society.",
                            true),
                    forRoom("leave ROOM", "Stop listening to one of those.", false),
                    new Command(
                                    "index",
                                    "List the channels of the server's staff, if you are of it.",
                                    ChannelCommands::index)
                            .retail(),
                    forStaff(
                            "on CHANNEL",
                            "Join one of those.",
                            (bot, words) -> listenAsStaff(bot, words, true)),
                    forStaff(
                            "off CHANNEL",
                            "Leave one of those.",
                            (bot, words) -> listenAsStaff(bot, words, false)),
                    forStaff(
                            "clist CHANNEL",
                            "List who listens to one of those.",
                            ChannelCommands::listeners));

    private static final List<ChatRoom> JOINED =
            List.of(
                    ChatRoom.GENERAL,
                    ChatRoom.TRADE,
                    ChatRoom.LOOKING_FOR_GROUP,
                    ChatRoom.ROLEPLAY,
                    ChatRoom.ALLEGIANCE,
                    ChatRoom.SOCIETY);

    private static final List<ChatChannel> STAFF =
            List.of(
                    ChatChannel.HELP,
                    ChatChannel.ABUSE,
                    ChatChannel.ADMIN,
                    ChatChannel.AUDIT,
                    ChatChannel.SENTINEL,
                    ChatChannel.ADVOCATE_1,
                    ChatChannel.ADVOCATE_2,
                    ChatChannel.ADVOCATE_3);

    /** Those that ACE carries speech on. */
    private static final List<Named> CHANNELS =
            Stream.of(
                            JOINED,
                            List.of(
                                    ChatRoom.OLTHOI,
                                    ChatChannel.FELLOWSHIP,
                                    ChatChannel.PATRON,
                                    ChatChannel.VASSALS,
                                    ChatChannel.CO_VASSALS,
                                    ChatChannel.MONARCH,
                                    ChatChannel.ALLEGIANCE_BROADCAST),
                            STAFF)
                    .<Named>flatMap(List::stream)
                    .toList();

    private ChannelCommands() {}

    private static Command to(Named group, String name, String whom) {
        return new Command(
                        name + " TEXT",
                        "Say something " + whom + ".",
                        (bot, words) -> say(bot, group, words.text()))
                .retail();
    }

    private static Command forRoom(String usage, String summary, boolean listening) {
        return new Command(
                        usage, summary, (bot, words) -> listen(bot, pick(JOINED, words), listening))
                .offering("ROOM", _ -> JOINED.stream().map(ChannelCommands::nameOf))
                .retail();
    }

    private static Command forStaff(String usage, String summary, Command.Handler handler) {
        return new Command(usage, summary, handler)
                .offering("CHANNEL", _ -> STAFF.stream().map(ChannelCommands::nameOf))
                .retail();
    }

    /** The server says what has changed. */
    static Reply listen(Bot bot, ChatRoom room, boolean listening) {
        bot.channels().setListening(room, listening).await();
        return Reply.silent(json -> json.writeString(Names.key(room)));
    }

    private static Reply listenAsStaff(Bot bot, Words words, boolean listening) {
        var channel = pick(STAFF, words);
        bot.channels().setListening(channel, listening).await();
        return Reply.silent(json -> json.writeString(Names.key(channel)));
    }

    private static Reply chat(Bot bot, Words words) {
        var halves = words.first();
        return say(bot, pick(CHANNELS, halves.before()), halves.after().text());
    }

    private static Reply say(Bot bot, Named group, String typed) {
        var text = SpeechGuard.unlessPassword(typed);
        if (!(group instanceof ChatRoom room)) {
            return ChatCommands.said(bot.say((ChatChannel) group, text), text);
        }
        var said = ChatCommands.said(bot.say(room, text), text);
        return bot.channels().isListening(room)
                ? said
                : Reply.saying(
                        "It was sent, but you don't hear that room. To hear it: join "
                                + nameOf(room),
                        said.json());
    }

    private static Reply hearSpeech(Bot bot, Words words, boolean hearing) {
        words.requireNone();
        return FriendCommands.filter(bot, List.of(ChatType.SPEECH), !hearing);
    }

    private static Reply index(Bot bot, Words words) {
        words.requireNone();
        return SocialCommands.names("Channels", bot.channels().queryNames().await());
    }

    private static Reply listeners(Bot bot, Words words) {
        var channel = pick(STAFF, words);
        return SocialCommands.names(
                "Listening to " + Names.of(channel),
                bot.channels().queryListeners(channel).await());
    }

    /** The server's own list calls the advocates' channels Av1 to Av3. */
    private static <T extends Named> T pick(List<T> groups, Words words) {
        return ChoiceLookup.pick(
                "channel",
                groups,
                ChannelCommands::nameOf,
                words.name().replaceFirst("(?i)^av(?=\\d$)", "advocate-"));
    }

    private static String nameOf(Named group) {
        return group.equals(ChatRoom.LOOKING_FOR_GROUP) ? "lfg" : ChoiceLookup.typed(group);
    }
}
