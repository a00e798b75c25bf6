package org.ispar.commands.builtin;

import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.find.Cataloguing;
import org.ispar.commands.find.FoundItems;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;

/** Finding a thing on any character. */
final class FindCommands {
    private FindCommands() {}

    static Topic topic(BiFunction<Bot, List<String>, FoundItems> search) {
        return new Topic(
                "Finding",
                new Command(
                        "find WORDS",
                        "Which of your characters has a thing, by its name or appraisal.",
                        (bot, words) -> {
                            if (words.isEmpty()) {
                                throw words.misused();
                            }
                            return find(search.apply(bot, words.list()));
                        }),
                new Command(
                                "catalogue",
                                "Appraise all that you carry, so that find knows its spells.",
                                FindCommands::catalogue)
                        .also("catalog"));
    }

    private static Reply find(FoundItems found) {
        var reply = found.reply(Instant.now());
        var problems =
                found.problems().stream().map(problem -> new Line(Tone.BAD, problem)).toList();
        return new Reply(
                () -> Stream.concat(reply.text().get().stream(), problems.stream()).toList(),
                reply.json());
    }

    private static Reply catalogue(Bot bot, Words words) {
        words.requireNone();
        var _ = Things.requirePlayer(bot.world());
        int appraised = Cataloguing.start(bot).await();
        int failed = Cataloguing.lacking(bot.world()).size();
        return Reply.saying(
                "Appraised " + appraised + (failed == 0 ? "." : "; " + failed + " could not be."),
                json ->
                        json.writeStartObject()
                                .writeNumberProperty("appraised", appraised)
                                .writeNumberProperty("failed", failed)
                                .writeEndObject());
    }
}
