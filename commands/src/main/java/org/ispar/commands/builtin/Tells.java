package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Words;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;

/** Finds where the name ends in a tell. A comma may end it, or belong to the text. */
final class Tells {
    /** What a character can be called. */
    private static final Pattern POSSIBLE_NAME = Pattern.compile("\\+?[\\p{L}\\d' -]{1,32}");

    /** "Old Bob" reads as one name, and what is meant for Old Bob must not reach Old. */
    private static final Pattern LATER_CAPITAL = Pattern.compile(" .*(?!I\\b)\\p{Lu}");

    private Tells() {}

    static Reply send(Bot bot, Words words, boolean expectsComma) {
        var byWord = words.first();
        var byComma = words.aroundComma().orElse(null);
        if (byComma == null) {
            return send(
                    bot,
                    knownNames(bot)
                            .sorted(Comparator.comparingInt(String::length).reversed())
                            .flatMap(name -> words.after(name).stream())
                            .findFirst()
                            .orElse(byWord));
        }
        var longName = byComma.before().name();
        if (expectsComma || byComma.before().list().size() == 1 || isKnown(bot, longName)) {
            return send(bot, byComma);
        }
        if (isKnown(bot, byWord.before().name()) || !POSSIBLE_NAME.matcher(longName).matches()) {
            return send(bot, byWord);
        }
        // Only the server knows whether "Bob the old, hello" is for Bob.
        try {
            return send(bot, byComma);
        } catch (ActionException refusal) {
            if (refusal.error().filter(WeenieError.CHARACTER_NOT_AVAILABLE::equals).isEmpty()) {
                throw refusal;
            }
            if (LATER_CAPITAL.matcher(longName).find()) {
                throw new CommandException(
                        "%s is not in the world. If the name is only %s, put that in quotes."
                                .formatted(longName, byWord.before().name()));
            }
            return send(bot, byWord);
        }
    }

    /** Whom the player can see or has to do with. */
    static Stream<String> knownNames(Bot bot) {
        var world = bot.world();
        var player = world.player();
        return Stream.of(
                        world
                                .objects(Filters.creature().or(thing -> thing.guid().isPlayer()))
                                .stream()
                                .map(ClientObject::name),
                        player.friends().stream().map(Friend::name),
                        player.fellowship().stream()
                                .flatMap(party -> party.members().stream())
                                .map(Fellowship.Member::name),
                        bot.lastTeller().stream())
                .flatMap(names -> names);
    }

    private static boolean isKnown(Bot bot, String name) {
        return knownNames(bot).anyMatch(name::equalsIgnoreCase);
    }

    private static Reply send(Bot bot, Words.Halves halves) {
        var text = halves.after().text();
        return ChatCommands.said(bot.tell(halves.before().name(), text), text);
    }
}
