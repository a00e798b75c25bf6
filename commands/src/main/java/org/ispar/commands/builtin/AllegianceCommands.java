package org.ispar.commands.builtin;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.Recall;
import org.ispar.client.abilities.AllegianceManagement.Office;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SocialText;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.player.Allegiance;

/**
 * Allegiances. The server says what came of a change, and its answers to questions are chat too, so
 * few of these add text of their own.
 */
final class AllegianceCommands {
    static final Topic TOPIC =
            new Topic(
                    "Allegiance",
                    new Command(
                                    "allegiance",
                                    "Show your place in your allegiance.",
                                    AllegianceCommands::show)
                            .also("all")
                            .retail(),
                    part(
                            "swear NAME",
                            "Offer to become a player's vassal.",
                            AllegianceCommands::swear),
                    part(
                            "break NAME",
                            "Break with your patron or a vassal.",
                            AllegianceCommands::breakWith),
                    part("info NAME", "Show another member's place.", AllegianceCommands::info),
                    part("of NAME", "The same.", AllegianceCommands::info),
                    part(
                                    "hometown",
                                    "Recall to your allegiance's bindstone.",
                                    UseCommands.recallTo(Recall.HOMETOWN))
                            .also("ah", "alh"),
                    part(
                                    "broadcast TEXT",
                                    "Say something to every member, as an officer.",
                                    AllegianceCommands::broadcast)
                            .also("ab"),
                    part(
                                    "motd [set TEXT|clear]",
                                    "Show or change the message of the day.",
                                    AllegianceCommands::motd)
                            .also("motd"),
                    part(
                            "name [set TEXT|clear]",
                            "Show or change the allegiance's name.",
                            AllegianceCommands::name),
                    part(
                                    "officer [list|add LEVEL NAME|remove NAME|clear]",
                                    "List, appoint or remove officers, of level 1 to 3.",
                                    AllegianceCommands::officer)
                            .offering("LEVEL", AllegianceCommands::members)
                            .also("speaker"),
                    part(
                            "title [list|set LEVEL TEXT|clear]",
                            "List or change what the officers are called.",
                            AllegianceCommands::title),
                    part(
                                    "boot [-account] NAME",
                                    "Put a member out, with all who are sworn below it.",
                                    AllegianceCommands::boot)
                            .offering("NAME", AllegianceCommands::members),
                    part(
                            "ban [list|add NAME|remove NAME]",
                            "List the bans, ban and boot a character, or lift a ban.",
                            AllegianceCommands::ban),
                    part(
                            "lock [check|on|off|toggle]",
                            "Show or change whether new members may swear.",
                            AllegianceCommands::lock),
                    part(
                            "lock bypass [NAME|clear]",
                            "List, add or clear those who may swear despite the lock.",
                            AllegianceCommands::bypass),
                    part(
                                    "chat on|off|gag NAME|ungag NAME|kick NAME[, REASON]",
                                    "Listen to the allegiance's room or not, or keep a member out of it.",
                                    AllegianceCommands::chat)
                            .offering("NAME", AllegianceCommands::members),
                    part(
                            "house [guest|storage open|close]",
                            "Show or change what members may do at the monarch's villa or mansion.",
                            AllegianceCommands::house));

    private AllegianceCommands() {}

    private static Command part(String usage, String summary, Command.Handler handler) {
        return Command.part("allegiance " + usage, summary, handler).retail();
    }

    /** The words that reach it are retail's short forms of three parts, or a slip. */
    private static Reply show(Bot bot, Words words) {
        if (words.isEmpty()) {
            return place(bot.queryAllegiance().await());
        }
        var name =
                switch (Verbs.of(words)) {
                    case "br" -> "allegiance broadcast";
                    case "ch" -> "allegiance chat";
                    case "ho" -> "allegiance hometown";
                    default ->
                            throw new CommandException(
                                    TOPIC.commands().stream()
                                            .map(part -> "\n  " + part.usage())
                                            .collect(Collectors.joining("", "usage:", "")));
                };
        var part =
                TOPIC.commands().stream()
                        .filter(each -> each.name().equals(name))
                        .findFirst()
                        .orElseThrow();
        return part.handler().run(bot, words.first().after());
    }

    private static Reply swear(Bot bot, Words words) {
        return place(
                bot.swearAllegiance(SocialCommands.player(bot, words))
                        .await()
                        .player()
                        .allegiance());
    }

    private static Reply breakWith(Bot bot, Words words) {
        var name = words.name();
        var relatives =
                bot.queryAllegiance().await().stream()
                        .flatMap(AllegianceCommands::relatives)
                        .toList();
        var member =
                ChoiceLookup.pickPlayer(
                        "patron or vassal", relatives, Allegiance.Member::name, name);
        return place(bot.breakAllegiance(member).await().player().allegiance());
    }

    private static Reply info(Bot bot, Words words) {
        return place(Optional.of(bot.queryAllegiance(words.name()).await()));
    }

    private static Reply broadcast(Bot bot, Words words) {
        return ChatCommands.said(
                bot.say(ChatChannel.ALLEGIANCE_BROADCAST, SpeechGuard.unlessPassword(words.text())),
                words.text());
    }

    private static Reply motd(Bot bot, Words words) {
        if (!words.isEmpty()) {
            return setOrClear(words, bot.allegiance()::setMotd, bot.allegiance()::clearMotd);
        }
        var motd = bot.allegiance().queryMotd().await();
        return Reply.silent(json ->
                motd.ifPresentOrElse(
                        message ->
                                json.writeStartObject()
                                        .writeStringProperty("text", message.text())
                                        .writeStringProperty("setBy", message.setBy())
                                        .writeEndObject(),
                        json::writeNull));
    }

    private static Reply name(Bot bot, Words words) {
        if (!words.isEmpty()) {
            return setOrClear(words, bot.allegiance()::setName, bot.allegiance()::clearName);
        }
        var name = bot.allegiance().queryName().await();
        return Reply.silent(json -> name.ifPresentOrElse(json::writeString, json::writeNull));
    }

    private static Reply setOrClear(
            Words words, Function<String, Action<?>> set, Supplier<Action<?>> clear) {
        return done(
                switch (Verbs.of(words, "clear")) {
                    case "set" -> set.apply(words.first().after().text());
                    case "clear" -> clear.get();
                    default -> throw words.misused();
                });
    }

    private static Reply officer(Bot bot, Words words) {
        if (isListing(words)) {
            var officers = bot.allegiance().queryOfficers().await();
            return Reply.silent(json -> {
                json.writeStartArray();
                officers.forEach(officer ->
                        json.writeStartObject()
                                .writeStringProperty("name", officer.name())
                                .writeStringProperty("title", officer.title())
                                .writeEndObject());
                json.writeEndArray();
            });
        }
        var rest = words.first().after();
        return done(
                switch (Verbs.of(words, "clear")) {
                    case "add", "set" ->
                            bot.allegiance().setOfficer(rest.first().after().name(), office(rest));
                    case "remove" -> bot.allegiance().removeOfficer(rest.name());
                    case "clear" -> bot.allegiance().clearOfficers();
                    default -> throw words.misused();
                });
    }

    private static Reply title(Bot bot, Words words) {
        if (isListing(words)) {
            var titles = bot.allegiance().queryOfficerTitles().await();
            return Reply.silent(json -> {
                json.writeStartObject();
                titles.forEach(
                        (office, title) -> json.writeStringProperty(Names.key(office), title));
                json.writeEndObject();
            });
        }
        var rest = words.first().after();
        return done(
                switch (Verbs.of(words, "clear")) {
                    case "set" ->
                            bot.allegiance()
                                    .setOfficerTitle(office(rest), rest.first().after().text());
                    case "clear" -> bot.allegiance().clearOfficerTitles();
                    default -> throw words.misused();
                });
    }

    private static Reply boot(Bot bot, Words words) {
        return done(
                Verbs.of(words).equals("-account")
                        ? bot.allegiance().bootAccount(words.first().after().name())
                        : bot.allegiance().boot(words.name()));
    }

    private static Reply ban(Bot bot, Words words) {
        if (isListing(words)) {
            return names(bot.allegiance().queryBans());
        }
        var rest = words.first().after();
        return done(
                switch (Verbs.of(words)) {
                    case "add" -> bot.allegiance().ban(rest.name());
                    case "remove" -> bot.allegiance().unban(rest.name());
                    default -> throw words.misused();
                });
    }

    private static Reply lock(Bot bot, Words words) {
        boolean isLocked =
                switch (words.isEmpty() ? "check" : Verbs.of(words, "check", "toggle")) {
                    case "check" -> bot.allegiance().queryLocked().await();
                    case "toggle" -> bot.allegiance().toggleLock().await();
                    default -> {
                        bot.allegiance().setLocked(Verbs.isOn(words)).await();
                        yield Verbs.isOn(words);
                    }
                };
        return Reply.silent(json -> json.writeBoolean(isLocked));
    }

    private static Reply bypass(Bot bot, Words words) {
        if (words.isEmpty()) {
            return names(bot.allegiance().queryApprovedVassals());
        }
        return done(
                words.name().equalsIgnoreCase("clear")
                        ? bot.allegiance().clearApprovedVassals()
                        : bot.allegiance().approveVassal(words.name()));
    }

    private static Reply chat(Bot bot, Words words) {
        var rest = words.first().after();
        return switch (Verbs.of(words)) {
            case "gag" -> done(bot.allegiance().gag(rest.name()));
            case "ungag" -> done(bot.allegiance().ungag(rest.name()));
            case "kick" ->
                    done(
                            rest.aroundComma()
                                    .map(halves ->
                                            bot.allegiance()
                                                    .kickFromChat(
                                                            halves.before().name(),
                                                            halves.after().isEmpty()
                                                                    ? ""
                                                                    : halves.after().text()))
                                    .orElseGet(
                                            () -> bot.allegiance().kickFromChat(rest.name(), "")));
            default -> ChannelCommands.listen(bot, ChatRoom.ALLEGIANCE, Verbs.isOn(words));
        };
    }

    private static Reply house(Bot bot, Words words) {
        if (words.isEmpty()) {
            var rights = bot.allegiance().queryHouseRights().await();
            return Reply.silent(json -> json.writeString(Names.key(rights)));
        }
        var halves = words.first();
        boolean open = Verbs.isFirst(halves.after(), "open", "close");
        return done(
                Verbs.isFirst(halves.before(), "guest", "storage")
                        ? bot.allegiance().setHouseOpen(open)
                        : bot.allegiance().setStorageOpen(open));
    }

    private static boolean isListing(Words words) {
        return words.isEmpty() || Verbs.of(words, "list").equals("list");
    }

    private static Office office(Words words) {
        int level = words.first().before().wholeNumber("The level", 1, Office.CASTELLAN.level());
        return Stream.of(Office.values())
                .filter(office -> office.level() == level)
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Allegiance.Member> relatives(Allegiance allegiance) {
        return Stream.concat(allegiance.patron().stream(), allegiance.vassals().stream());
    }

    private static Stream<String> members(Bot bot) {
        return bot.world().player().allegiance().stream()
                .flatMap(AllegianceCommands::relatives)
                .map(Allegiance.Member::name);
    }

    private static Reply place(Optional<Allegiance> allegiance) {
        return new Reply(
                () -> SocialText.allegiance(allegiance),
                json -> SocialJson.writeAllegiance(json, allegiance));
    }

    private static Reply names(Action<List<String>> question) {
        var names = question.await();
        return Reply.silent(json -> SocialJson.writeTexts(json, names));
    }

    private static Reply done(Action<?> change) {
        change.await();
        return Reply.silent(json -> json.writeString("Done."));
    }
}
