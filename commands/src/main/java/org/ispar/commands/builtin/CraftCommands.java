package org.ispar.commands.builtin;

import java.util.stream.Collectors;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.ObjectLabel;

/** Making things, and breaking them up. */
final class CraftCommands {
    static final Topic TOPIC =
            new Topic(
                    "Crafting",
                    new Command(
                            "craft ITEM on Y [at PERCENT]",
                            "Craft or tinker, unless the server's chance is below this; 100 by default.",
                            CraftCommands::craft),
                    new Command(
                            "salvage ITEM[, ...]",
                            "Destroy things for their material, with a salvaging tool that you carry.",
                            CraftCommands::salvage));

    private static final int CERTAIN = 100;

    private CraftCommands() {}

    private static Reply craft(Bot bot, Words words) {
        var world = bot.world();
        var bar =
                words.around("at").filter(halves -> halves.after().name().matches("[\\d.-]+ ?%?"));
        int least =
                bar.map(halves ->
                                new Words(halves.after().name().replace("%", ""), "")
                                        .wholeNumber("The chance", 0, CERTAIN))
                        .orElse(CERTAIN);
        var things = bar.map(Words.Halves::before).orElse(words).split("on");
        var tool = StrictLookup.possession(world, things.before());
        var target = UseCommands.target(world, tool, things.after());
        long chance = Math.round(100 * bot.crafting().craft(tool, target, least / 100.0).await());
        return Reply.saying(
                "It has worked, at a chance of " + chance + "%.",
                json ->
                        json.writeStartObject()
                                .writeNumberProperty("chance", chance)
                                .writeEndObject());
    }

    private static Reply salvage(Bot bot, Words words) {
        var items = Arguments.possessions(bot.world(), words);
        var names = items.stream().map(ObjectLabel::of).collect(Collectors.joining(", "));
        return Arguments.things(
                bot, "From " + names + " you salvage", bot.salvage(items).await(), "Nothing.");
    }
}
