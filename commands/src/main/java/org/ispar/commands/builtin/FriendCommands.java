package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SocialText;
import org.ispar.core.terms.ChatType;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Squelches;

/** Friends and squelches. */
final class FriendCommands {
    static final Topic TOPIC =
            new Topic(
                    "Friends and squelches",
                    new Command(
                                    "friends [online]",
                                    "List your friends, or those who are online.",
                                    FriendCommands::list)
                            .retail(),
                    Command.part("friends add NAME", "Add a friend.", FriendCommands::add)
                            .also("friends_add")
                            .retail(),
                    Command.part(
                                    "friends remove NAME|-all",
                                    "Remove a friend, or all of them.",
                                    FriendCommands::remove)
                            .also("friends_remove")
                            .retail(),
                    new Command(
                                    "squelch [-account|-TYPE] [NAME|-reply]",
                                    "Stop hearing a player or the last to send you a tell, or list whom you don't hear.",
                                    (bot, words) -> squelch(bot, words, true))
                            .offering("TYPE", Tells::knownNames)
                            .retail(),
                    new Command(
                                    "unsquelch [-account|-TYPE] [NAME|-reply]",
                                    "Hear a player again.",
                                    (bot, words) -> squelch(bot, words, false))
                            .offering(
                                    "TYPE",
                                    bot ->
                                            bot.world().player().squelches().characters().stream()
                                                    .map(Squelches.Squelched::name))
                            .retail(),
                    new Command(
                                    "filter [-TYPE|-all]",
                                    "Stop hearing a type of text from anyone, or list those that you don't.",
                                    (bot, words) -> filter(bot, types(words), true))
                            .offering("TYPE", _ -> flags())
                            .retail(),
                    new Command(
                                    "unfilter [-TYPE|-all]",
                                    "Hear a type of text again.",
                                    (bot, words) -> filter(bot, types(words), false))
                            .offering("TYPE", _ -> flags())
                            .retail(),
                    new Command(
                                    "notell on|off",
                                    "Stop getting tells, or get them again.",
                                    (bot, words) ->
                                            filter(bot, List.of(ChatType.TELL), Verbs.isOn(words)))
                            .retail(),
                    new Command(
                                    "messagetypes",
                                    "List the types of text that can be squelched or filtered.",
                                    FriendCommands::messageTypes)
                            .also("message_types", "msgtypes", "msg_types")
                            .retail());

    private FriendCommands() {}

    /** With no types it lists the filters; of a change, the server speaks. */
    static Reply filter(Bot bot, List<ChatType> types, boolean filtered) {
        types.forEach(type -> bot.setFiltered(type, filtered).await());
        var filters = Things.requirePlayer(bot.world()).player().squelches().filtered();
        return new Reply(
                () ->
                        types.isEmpty()
                                ? List.of(
                                        Line.plain("Filtered: " + SocialText.types(filters) + "."))
                                : List.of(),
                json -> SocialJson.writeTypes(json, filters));
    }

    private static Reply list(Bot bot, Words words) {
        if (!words.isEmpty() && !Verbs.of(words, "online").equals("online")) {
            throw new CommandException("usage: friends [online|add NAME|remove NAME|remove -all]");
        }
        var friends = bot.world().player().friends();
        return words.isEmpty()
                ? show(friends, "The list is empty.")
                : show(friends.stream().filter(Friend::isOnline).toList(), "None is online.");
    }

    private static Reply add(Bot bot, Words words) {
        bot.addFriend(words.name()).await();
        return show(bot.world().player().friends(), "");
    }

    private static Reply remove(Bot bot, Words words) {
        var change =
                words.name().equalsIgnoreCase("-all")
                        ? bot.clearFriends()
                        : bot.removeFriend(words.name());
        return show(change.await().player().friends(), "The list is empty.");
    }

    private static Reply show(List<Friend> friends, String ifNone) {
        return new Reply(
                () ->
                        Line.headed(
                                "Friends",
                                friends.stream()
                                        .map(friend ->
                                                friend.name()
                                                        + (friend.isOnline() ? " (online)" : ""))
                                        .toList(),
                                ifNone),
                json -> SocialJson.writeFriends(json, friends));
    }

    private static Reply squelch(Bot bot, Words words, boolean squelched) {
        if (words.isEmpty()) {
            var squelches = Things.requirePlayer(bot.world()).player().squelches();
            return new Reply(
                    () -> SocialText.squelched(squelches),
                    json -> SocialJson.writeSquelched(json, squelches));
        }
        var flags = new ArrayList<String>();
        var rest = words;
        while (!rest.isEmpty() && rest.name().startsWith("-")) {
            flags.add(Verbs.of(rest));
            rest = rest.first().after();
        }
        var name = flags.remove("-reply") ? lastTeller(bot, rest) : rest.name();
        if (flags.remove("-account")) {
            if (!flags.isEmpty()) {
                throw new CommandException(
                        "An account is squelched for every type of text, so give -account or types.");
            }
            bot.setAccountSquelched(name, squelched).await();
        } else {
            var types =
                    flags.isEmpty()
                            ? List.of(ChatType.ALL_CHANNELS)
                            : flags.stream().map(FriendCommands::type).toList();
            types.forEach(type -> bot.setSquelched(name, type, squelched).await());
        }
        return Reply.silent(json -> json.writeString(name));
    }

    private static String lastTeller(Bot bot, Words rest) {
        rest.requireNone();
        return bot.lastTeller()
                .orElseThrow(() -> new CommandException("Nobody has told you anything yet."));
    }

    private static Reply messageTypes(Bot bot, Words words) {
        words.requireNone();
        return Reply.saying(
                flags().collect(Collectors.joining(" ")),
                json -> SocialJson.writeTypes(json, Squelches.TYPES));
    }

    private static Stream<String> flags() {
        return Squelches.TYPES.stream().map(type -> "-" + ChoiceLookup.typed(type));
    }

    private static List<ChatType> types(Words words) {
        return words.list().stream().map(FriendCommands::type).toList();
    }

    private static ChatType type(String flag) {
        var name = flag.replaceFirst("^-", "").toLowerCase(Locale.ROOT);
        return switch (name) {
            case "all" -> ChatType.ALL_CHANNELS;
            case "assessment" -> ChatType.APPRAISAL;
            default ->
                    ChoiceLookup.pick("type of text", Squelches.TYPES, ChoiceLookup::typed, name);
        };
    }
}
