package org.ispar.commands.builtin;

import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.PositionProperty;
import org.ispar.world.WorldSnapshot;

/** Age, death and PK Lite. Where the server answers in chat, these add no text of their own. */
final class StandingCommands {
    static final Topic TOPIC =
            new Topic(
                    "Life and death",
                    new Command(
                                    "age",
                                    "How long you have played this character.",
                                    StandingCommands::age)
                            .retail(),
                    new Command("birth", "When it was made.", StandingCommands::birth).retail(),
                    new Command(
                                    "pklite",
                                    "Fight others who do the same, with nothing at stake, until you die or log off.",
                                    (bot, words) -> bare(words, bot.standing()::enterPkLite))
                            .also("pkl")
                            .retail(),
                    Command.view(
                                    "corpse",
                                    "Where you last died outdoors.",
                                    StandingCommands::corpse)
                            .also("cor")
                            .retail(),
                    Command.part(
                                    "permit add NAME",
                                    "Let a player loot your corpse.",
                                    (bot, words) -> done(bot.corpses().permit(words.name())))
                            .retail(),
                    Command.part(
                                    "permit remove NAME",
                                    "Take that back.",
                                    (bot, words) -> done(bot.corpses().revoke(words.name())))
                            .retail(),
                    Command.part(
                                    "consent on",
                                    "Accept other players' permissions to loot their corpses.",
                                    (bot, words) -> accept(bot, words, true))
                            .retail(),
                    Command.part(
                                    "consent off",
                                    "Accept none.",
                                    (bot, words) -> accept(bot, words, false))
                            .retail(),
                    Command.part(
                                    "consent who",
                                    "List whose corpses you may loot.",
                                    StandingCommands::consents)
                            .retail(),
                    Command.part(
                                    "consent remove NAME",
                                    "Give up one player's permission.",
                                    (bot, words) -> done(bot.corpses().removeConsent(words.name())))
                            .retail(),
                    Command.part(
                                    "consent clear",
                                    "Give up them all.",
                                    (bot, words) -> bare(words, bot.corpses()::clearConsents))
                            .retail());

    private StandingCommands() {}

    private static Reply age(Bot bot, Words words) {
        words.requireNone();
        var age = bot.standing().queryAge().await().text();
        return Reply.saying(
                "You have played for " + (age.isEmpty() ? "0s" : age) + ".",
                json -> json.writeString(age));
    }

    private static Reply birth(Bot bot, Words words) {
        words.requireNone();
        var sentence = bot.standing().queryBirth().await().text();
        return Reply.silent(json -> json.writeString(sentence));
    }

    private static Reply corpse(WorldSnapshot world) {
        var place =
                world.player()
                        .get(PositionProperty.LAST_OUTSIDE_DEATH)
                        .map(MapCoordinates::of)
                        .orElseThrow(() ->
                                new CommandException(
                                        "The server knows of no corpse of yours outdoors."));
        return Reply.saying(
                "You last died outdoors at " + place + ".",
                json -> json.writeString(place.toString()));
    }

    private static Reply accept(Bot bot, Words words, boolean isOn) {
        words.requireNone();
        bot.setOption(CharacterOption.ACCEPT_CORPSE_LOOTING_PERMISSIONS, isOn).await();
        return Reply.saying(
                "You " + (isOn ? "now" : "no longer") + " accept permissions to loot corpses.");
    }

    private static Reply consents(Bot bot, Words words) {
        words.requireNone();
        var names = bot.corpses().queryConsents().await();
        return Reply.silent(json -> json.writeArray(names.toArray(String[]::new), 0, names.size()));
    }

    private static Reply bare(Words words, Supplier<Action<?>> action) {
        words.requireNone();
        return done(action.get());
    }

    private static Reply done(Action<?> action) {
        action.await();
        return Reply.silent(json -> json.writeString("Done."));
    }
}
