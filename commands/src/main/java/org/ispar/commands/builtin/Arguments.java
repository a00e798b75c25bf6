package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.ispar.client.Bot;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** How commands read the things that they name, and how they show them. */
final class Arguments {
    /** A name, and the number that followed it. */
    record Counted(Words name, OptionalInt count) {}

    private Arguments() {}

    static ClientObject carried(WorldSnapshot world, Words words) {
        return Things.preferring(thing -> world.isCarried(thing.guid()), world, words);
    }

    /** For a thing that the character will lose, so it never guesses. */
    static ClientObject possession(WorldSnapshot world, Counted some) {
        return StrictLookup.possession(world, some.name(), some.count().orElse(1));
    }

    /**
     * Several things with commas between them, unless it is all one thing's name. A name that is
     * repeated takes one more of its kind.
     */
    static List<ClientObject> possessions(WorldSnapshot world, Words words) {
        var chosen = new ArrayList<ClientObject>();
        for (var name : isName(world, words.name()) ? List.of(words) : words.betweenCommas()) {
            if (counted(world, name).count().isPresent()) {
                throw new CommandException(
                        "This takes whole stacks, so split off the number that you mean first.");
            }
            var first = StrictLookup.possession(world, name);
            chosen.add(
                    chosen.contains(first)
                            ? StrictLookup.among(
                                    thing ->
                                            world.isCarried(thing.guid())
                                                    && !chosen.contains(thing),
                                    "carried more than once",
                                    world,
                                    name)
                            : first);
        }
        return chosen.stream().distinct().toList();
    }

    /** The thing that is named, or with no words the selection. */
    static ClientObject orSelection(
            Predicate<ClientObject> suits, WorldSnapshot world, Words words) {
        return words.isEmpty()
                ? world.selection()
                        .orElseThrow(() -> words.misused("Nothing is selected, so name a thing"))
                : Things.preferring(suits, world, words);
    }

    /** Takes a count off the end or the start of a name, unless the two together are a name. */
    static Counted counted(Words words, Predicate<String> isName) {
        var last = words.last();
        var first = words.first();
        if (last.before().isEmpty() || isName.test(words.name())) {
            return new Counted(words, OptionalInt.empty());
        }
        if (last.after().isWholeNumber()) {
            return new Counted(last.before(), count(last.after()));
        }
        return first.before().isWholeNumber()
                ? new Counted(first.after(), count(first.before()))
                : new Counted(words, OptionalInt.empty());
    }

    private static OptionalInt count(Words number) {
        return OptionalInt.of(number.wholeNumber("The count", 1, Integer.MAX_VALUE));
    }

    static Counted counted(WorldSnapshot world, Words words) {
        return counted(
                words, name -> !world.objects(thing -> Fit.of(thing, name).isWhole()).isEmpty());
    }

    static boolean isName(WorldSnapshot world, String name) {
        return Things.find(_ -> true, world, name).isPresent();
    }

    static Reply thing(Bot bot, String sentence, ClientObject thing) {
        var world = bot.world();
        return Reply.saying(sentence, json -> ThingJson.write(json, world, thing));
    }

    static Reply things(Bot bot, String heading, List<ClientObject> things, String ifNone) {
        var world = bot.world();
        return new Reply(
                () ->
                        Line.headed(
                                heading,
                                things.stream().map(ObjectLabel::withGuid).toList(),
                                ifNone),
                json -> ThingJson.writeAll(json, world, things));
    }
}
