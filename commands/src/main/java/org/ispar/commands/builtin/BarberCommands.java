package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ChosenLooks;
import org.ispar.commands.json.LookJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.LookText;

/** Changing one's looks. */
final class BarberCommands {
    static final Topic TOPIC =
            new Topic(
                    "The barber",
                    new Command(
                            "barber",
                            "Show your looks at a barber's, and what they can become.",
                            BarberCommands::show),
                    Command.part(
                                    "barber change CHOICE...",
                                    "Take a barber's offer: hair 3, hair color 2, skin shade 0.8.",
                                    BarberCommands::change)
                            .offering(
                                    "CHOICE",
                                    bot ->
                                            bot.barber().choices().stream()
                                                    .flatMap(choices ->
                                                            Stream.concat(
                                                                    choices.parts().stream()
                                                                            .map(
                                                                                    ChoiceLookup
                                                                                            ::typed),
                                                                    choices.trait().stream()))));

    private BarberCommands() {}

    private static Reply show(Bot bot, Words words) {
        if (!words.isEmpty()) {
            throw new CommandException("usage: barber, or barber change CHOICE...");
        }
        boolean isOffered = Things.requirePlayer(bot.world()).player().barber().isPresent();
        var choices =
                bot.barber()
                        .choices()
                        .orElseThrow(() ->
                                new CommandException(
                                        "No DAT files have the looks of your heritage and gender. Give the server's with --dats."));
        var looks = bot.barber().looks();
        return new Reply(
                () -> {
                    var lines =
                            new ArrayList<>(
                                    Line.headed(
                                            "Your looks",
                                            LookText.chosen(looks, choices),
                                            "No barber has offered to change them."));
                    lines.addAll(
                            Line.headed("A barber's choices", LookText.choices(choices), "none"));
                    choices.trait()
                            .ifPresent(
                                    trait -> lines.add(Line.plain("  " + trait + ": on or off")));
                    return lines;
                },
                json -> {
                    json.writeStartObject().writeBooleanProperty("offered", isOffered);
                    LookJson.chosen(json.writeName("looks"), looks);
                    LookJson.choices(json.writeName("choices"), choices);
                    json.writeEndObject();
                });
    }

    private static Reply change(Bot bot, Words words) {
        var choices = bot.barber().choices();
        var changes = ChosenLooks.NONE;
        for (var choice : LookWords.choices(words)) {
            changes = LookWords.read(choices, changes, choice);
        }
        if (changes.equals(ChosenLooks.NONE)) {
            throw words.misused();
        }
        bot.barber().finish(changes).await();
        return Reply.saying("The barber has changed your looks.");
    }
}
