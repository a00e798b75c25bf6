package org.ispar.commands.builtin;

import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectionException;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.core.identity.PlayerNames;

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
                                    "create-character NAME [as CHOICE...]",
                                    "Make a character and play it: as female mage, skin shade 0.8.",
                                    AccountCommands::create)
                            .offering("CHOICE", bot -> CharacterWords.kindNames(bot.creation())),
                    CreationCommands.PREVIEW,
                    CreationCommands.CHOICES,
                    new Command(
                            "delete-character NAME",
                            "Delete one, by its whole name.",
                            AccountCommands::delete),
                    new Command(
                            "restore-character NAME",
                            "Take a deletion back; ACE allows an hour.",
                            AccountCommands::restore));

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
        var character = CharacterWords.read(bot.creation(), words);
        changeOrResume(bot, () -> bot.createCharacter(character).await());
        return SessionCommands.entered(bot.enter(character.name()).await());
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
        changeOrResume(bot, change);
        resume(bot, played);
    }

    /** If the way back is barred too, the user is told of both. */
    private static void changeOrResume(Bot bot, Runnable change) {
        var played = bot.world().player().name();
        try {
            change.run();
        } catch (ActionException refusal) {
            try {
                resume(bot, played);
            } catch (ConnectionException barred) {
                throw new CommandException(
                        "%s And %s could not enter again: %s"
                                .formatted(refusal.getMessage(), played, barred.getMessage()));
            }
            throw refusal;
        }
    }

    private static void resume(Bot bot, String played) {
        if (bot.isConnected()
                && !bot.world().isInWorld()
                && bot.characters().stream().anyMatch(name -> PlayerNames.areSame(name, played))) {
            bot.enter(played).await();
        }
    }
}
