package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SafeText;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.value.Named;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;

/** Talking. A person sees the server's echo, so most of these add no text of their own. */
final class ChatCommands {
    static final Topic TOPIC =
            new Topic(
                    "Talking",
                    new Command("say TEXT", "Say something aloud.", speaking(Bot::say)),
                    new Command(
                            "tell NAME TEXT",
                            "Say something to one player. Quote a name of several words.",
                            (bot, words) -> tell(bot, words, false)),
                    new Command(
                            "t NAME, TEXT",
                            "The same, with a comma after the name.",
                            (bot, words) -> tell(bot, words, true)),
                    new Command("reply TEXT", "Answer the last tell.", speaking(Bot::reply)),
                    new Command("r TEXT", "Short for reply.", speaking(Bot::reply)),
                    new Command(
                            "emote TEXT", "Show what you do: emote waves.", speaking(Bot::emote)),
                    new Command(
                            "f TEXT",
                            "Say something to your fellowship.",
                            speaking((bot, text) -> bot.say(ChatChannel.FELLOWSHIP, text))),
                    new Command(
                            "a TEXT",
                            "Say something to your allegiance.",
                            speaking((bot, text) -> bot.say(ChatRoom.ALLEGIANCE, text))),
                    new Command(
                            "chat CHANNEL TEXT",
                            "Say something in general, trade, lfg or roleplay, or to your patron, vassals or monarch.",
                            ChatCommands::chat),
                    new Command(
                            "friends [add|remove NAME]",
                            "List your friends, or change the list.",
                            ChatCommands::friends),
                    new Command(
                            "squelch NAME",
                            "Stop hearing a player.",
                            (bot, words) -> said(bot.squelch(words.name()), words.name())),
                    new Command(
                            "unsquelch NAME",
                            "Hear a player again.",
                            (bot, words) -> said(bot.unsquelch(words.name()), words.name())),
                    new Command(
                            "@ COMMAND",
                            "Run one of the server's own commands, such as @acehelp.",
                            ChatCommands::serverCommand));

    /** Those that ACE carries speech on. */
    private static final List<Named> CHANNELS =
            List.of(
                    ChatRoom.GENERAL,
                    ChatRoom.TRADE,
                    ChatRoom.LOOKING_FOR_GROUP,
                    ChatRoom.ROLEPLAY,
                    ChatRoom.ALLEGIANCE,
                    ChatRoom.SOCIETY,
                    ChatRoom.OLTHOI,
                    ChatChannel.FELLOWSHIP,
                    ChatChannel.PATRON,
                    ChatChannel.VASSALS,
                    ChatChannel.CO_VASSALS,
                    ChatChannel.MONARCH,
                    ChatChannel.ALLEGIANCE_BROADCAST,
                    ChatChannel.HELP,
                    ChatChannel.ABUSE,
                    ChatChannel.ADMIN,
                    ChatChannel.AUDIT,
                    ChatChannel.SENTINEL,
                    ChatChannel.ADVOCATE_1,
                    ChatChannel.ADVOCATE_2,
                    ChatChannel.ADVOCATE_3);

    private ChatCommands() {}

    private static Command.Handler speaking(BiFunction<Bot, String, Action<?>> speech) {
        return (bot, words) -> said(speech.apply(bot, words.text()), words.text());
    }

    private static Reply said(Action<?> speech, String text) {
        speech.await();
        return Reply.silent(json -> json.writeString(SafeText.withoutPassword(text)));
    }

    /**
     * A comma may also belong to the text, so unless it is expected, it ends only a first word or a
     * name that is known.
     */
    private static Reply tell(Bot bot, Words words, boolean expectsComma) {
        var halves =
                words.aroundComma()
                        .filter(parts ->
                                expectsComma
                                        || parts.before().list().size() == 1
                                        || isKnown(bot.world(), parts.before().name()))
                        .orElseGet(words::first);
        var text = halves.after().text();
        return said(bot.tell(halves.before().name(), text), text);
    }

    private static boolean isKnown(WorldSnapshot world, String name) {
        var player = world.player();
        return Stream.of(
                        world.objects(thing -> thing.guid().isPlayer()).stream()
                                .map(ClientObject::name),
                        player.friends().stream().map(Friend::name),
                        player.fellowship().stream()
                                .flatMap(party -> party.members().stream())
                                .map(Fellowship.Member::name))
                .flatMap(names -> names)
                .anyMatch(name::equalsIgnoreCase);
    }

    private static Reply chat(Bot bot, Words words) {
        var halves = words.first();
        var text = halves.after().text();
        var group =
                ChoiceLookup.<Named>pick(
                        "channel",
                        CHANNELS,
                        each ->
                                each.equals(ChatRoom.LOOKING_FOR_GROUP)
                                        ? "lfg"
                                        : ChoiceLookup.typed(each),
                        halves.before().name());
        return said(
                group instanceof ChatRoom room
                        ? bot.say(room, text)
                        : bot.say((ChatChannel) group, text),
                text);
    }

    private static Reply friends(Bot bot, Words words) {
        if (!words.isEmpty()) {
            var halves = words.first();
            var change =
                    switch (halves.before().name().toLowerCase(Locale.ROOT)) {
                        case "add" -> bot.addFriend(halves.after().name());
                        case "remove" -> bot.removeFriend(halves.after().name());
                        default -> throw words.misused();
                    };
            change.await();
        }
        var friends = bot.world().player().friends();
        return new Reply(
                () ->
                        Line.headed(
                                "Friends",
                                friends.stream()
                                        .map(friend ->
                                                friend.name()
                                                        + (friend.isOnline() ? " (online)" : ""))
                                        .toList(),
                                "The list is empty."),
                json -> {
                    json.writeStartArray();
                    friends.forEach(friend ->
                            json.writeStartObject()
                                    .writeStringProperty("guid", friend.guid().toString())
                                    .writeStringProperty("name", friend.name())
                                    .writeBooleanProperty("online", friend.isOnline())
                                    .writeEndObject());
                    json.writeEndArray();
                });
    }

    private static Reply serverCommand(Bot bot, Words words) {
        var reply = bot.serverCommand(words.text()).await();
        return reply.isEmpty()
                ? Reply.saying("The server said nothing.", json -> json.writeString(""))
                : Reply.silent(json -> json.writeString(reply));
    }
}
