package org.ispar.commands.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.value.Named;

/**
 * The account's characters. A change needs a log-off, after which the same character enters the
 * world again, unless another was chosen.
 */
final class AccountCommands {
    static final Topic TOPIC =
            new Topic(
                    "The account",
                    new Command(
                            "characters",
                            "List the account's characters.",
                            AccountCommands::characters),
                    new Command(
                                    "enter NAME",
                                    "Play another of them.",
                                    (bot, words) ->
                                            SessionCommands.entered(
                                                    bot.enter(words.name()).await()))
                            .offering("NAME", bot -> bot.characters().stream()),
                    new Command(
                            "create-character NAME [as KIND...]",
                            "Make a character and play it: as female sho mage, or soldier, archer, enchanter.",
                            AccountCommands::create),
                    new Command(
                            "delete-character NAME",
                            "Delete one, by its whole name.",
                            AccountCommands::delete),
                    new Command(
                            "restore-character NAME",
                            "Take a deletion back; ACE allows an hour.",
                            AccountCommands::restore));

    private static final List<Object> KINDS =
            Stream.of(
                            Arrays.asList(Profession.values()),
                            List.of(Gender.MALE, Gender.FEMALE),
                            Named.all(Heritage.class).stream()
                                    .filter(people ->
                                            people.value() > 0
                                                    && people.value() <= Heritage.UNDEAD.value())
                                    .toList())
                    .<Object>flatMap(List::stream)
                    .toList();

    private AccountCommands() {}

    private static Reply characters(Bot bot, Words words) {
        words.requireNone();
        var names = bot.characters();
        var rows =
                Stream.concat(
                                names.stream(),
                                bot.deletedCharacters().stream().map(name -> name + " (deleted)"))
                        .toList();
        return Reply.saying(
                rows.isEmpty()
                        ? "The account has no character. Make one with create-character NAME."
                        : String.join("\n", rows),
                json -> json.writeArray(names.toArray(String[]::new), 0, names.size()));
    }

    private static Reply create(Bot bot, Words words) {
        var character = newCharacter(words);
        var played = bot.world().player().name();
        try {
            bot.createCharacter(character).await();
        } catch (ActionException refusal) {
            resume(bot, played);
            throw refusal;
        }
        return SessionCommands.entered(bot.enter(character.name()).await());
    }

    private static NewCharacter newCharacter(Words words) {
        var halves = words.around("as");
        var character = NewCharacter.named(halves.map(Words.Halves::before).orElse(words).name());
        for (var word : halves.map(parts -> parts.after().list()).orElse(List.of())) {
            character =
                    switch (ChoiceLookup.pick(
                            "kind of character", KINDS, ChoiceLookup::typed, word)) {
                        case Gender gender -> character.with(gender);
                        case Heritage heritage -> character.with(heritage);
                        case Object profession -> character.with((Profession) profession);
                    };
        }
        return character;
    }

    private static Reply delete(Bot bot, Words words) {
        betweenVisits(bot, () -> bot.deleteCharacter(words.name()).await());
        return Reply.saying(
                words.name() + " is deleted. For a while, restore-character takes that back.");
    }

    private static Reply restore(Bot bot, Words words) {
        betweenVisits(bot, () -> bot.restoreCharacter(words.name()).await());
        return Reply.saying(words.name() + " is restored.");
    }

    private static void betweenVisits(Bot bot, Runnable change) {
        var played = bot.world().player().name();
        try {
            change.run();
        } finally {
            resume(bot, played);
        }
    }

    private static void resume(Bot bot, String played) {
        if (bot.isConnected()
                && !bot.world().isInWorld()
                && bot.characters().stream()
                        .anyMatch(name -> name.equals(played) || name.equals("+" + played))) {
            bot.enter(played).await();
        }
    }
}
