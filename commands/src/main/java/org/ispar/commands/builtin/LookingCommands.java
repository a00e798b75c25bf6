package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.commands.json.HistoryJson;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.json.WorldJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.HistoryText;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Plural;
import org.ispar.commands.text.Surroundings;
import org.ispar.commands.text.Tone;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What the client knows of the world. None of these asks the server anything. */
final class LookingCommands {
    static final Topic TOPIC =
            new Topic(
                    "Looking",
                    new Command(
                            "look [all]",
                            "What is around you, nearest first.",
                            LookingCommands::look),
                    Command.view(
                            "radar",
                            "The creatures, people and portals within the radar's range.",
                            LookingCommands::radar),
                    Command.view("where", "Where you are.", LookingCommands::where).also("loc"),
                    new Command(
                            "history X",
                            "What has happened to a thing, even one that is gone.",
                            LookingCommands::history),
                    new Command(
                            "world",
                            "All that the client knows, as JSON.",
                            LookingCommands::world));

    /** As far as a server tells of anything. */
    static final double SIGHT_METRES = 600;

    /** What fits on a screen. A script gets them all. */
    private static final int SHOWN = 20;

    private LookingCommands() {}

    private static Reply look(Bot bot, Words words) {
        if (!words.isEmpty() && !words.name().equalsIgnoreCase("all")) {
            throw words.misused();
        }
        var world = bot.world();
        return listing(
                world,
                world.within(SIGHT_METRES, Filters.any()),
                words.isEmpty() ? SHOWN : Integer.MAX_VALUE);
    }

    private static Reply radar(WorldSnapshot world) {
        return listing(world, Surroundings.radar(world), Integer.MAX_VALUE);
    }

    private static Reply listing(WorldSnapshot world, List<ClientObject> things, int shown) {
        var here = here(world);
        return new Reply(
                () -> {
                    var lines = new ArrayList<Line>();
                    lines.add(
                            new Line(
                                    Tone.HEADING,
                                    (things.isEmpty()
                                                    ? "Nothing"
                                                    : Plural.of(things.size(), "thing"))
                                            + " around "
                                            + MapCoordinates.of(here)));
                    things.stream()
                            .limit(shown)
                            .forEach(thing -> lines.add(Surroundings.row(world, here, thing)));
                    if (things.size() > shown) {
                        lines.add(
                                new Line(
                                        Tone.FAINT,
                                        "  ...and "
                                                + (things.size() - shown)
                                                + " farther off: look all"));
                    }
                    return lines;
                },
                json -> ThingJson.writeAll(json, world, things));
    }

    static Reply where(WorldSnapshot world) {
        var here = here(world);
        var origin = here.origin();
        return Reply.saying(
                Surroundings.place(here),
                json ->
                        json.writeStartObject()
                                .writeStringProperty("cell", here.cell().toString())
                                .writeNumberProperty("x", origin.x())
                                .writeNumberProperty("y", origin.y())
                                .writeNumberProperty("z", origin.z())
                                .writeNumberProperty("heading", here.heading())
                                .writeStringProperty(
                                        "coordinates", MapCoordinates.of(here).toString())
                                .writeEndObject());
    }

    private static Reply history(Bot bot, Words words) {
        var name = words.name();
        var world = bot.world();
        // "Where did my sword go?" is about the one that was lately here, so a gone thing beats a
        // far one.
        var guid =
                Things.guid(name)
                        .or(() ->
                                Things.find(thing -> true, world, name)
                                        .map(ClientObject::guid)
                                        .filter(found ->
                                                found.equals(world.player().guid())
                                                        || world.isCarried(found)))
                        .or(() ->
                                bot.history().named(name).stream()
                                        .filter(found -> world.object(found).isEmpty())
                                        .findFirst())
                        .or(() -> Things.find(thing -> true, world, name).map(ClientObject::guid))
                        .orElseThrow(() ->
                                new CommandException(
                                        "Nothing here or in the history is called '"
                                                + name
                                                + "'."));
        var entries = bot.history().of(guid);
        var title =
                world.object(guid)
                        .map(thing -> thing.displayName() + " " + guid)
                        .orElse(guid + " (gone)");
        return new Reply(
                () -> Line.headed(title, HistoryText.lines(entries), "Nothing is remembered."),
                json -> HistoryJson.write(json, entries));
    }

    private static Reply world(Bot bot, Words words) {
        words.requireNone();
        var world = bot.world();
        return new Reply(
                () -> List.of(Line.plain(JsonLines.text(json -> WorldJson.write(json, world)))),
                json -> WorldJson.write(json, world));
    }

    static Position here(WorldSnapshot world) {
        return Things.requirePlayer(world)
                .position(world.player().guid())
                .orElseThrow(() -> new CommandException("The character has not arrived yet."));
    }
}
