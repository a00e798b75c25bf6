package org.ispar.commands.builtin;

import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.abilities.MoveKey;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.core.space.Vector3;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Getting about. Each answers as {@code where} does. */
final class MovementCommands {
    static final Topic TOPIC =
            new Topic(
                    "Moving",
                    new Command(
                            "goto X | 42.1N 33.6E | CELL X Y Z",
                            "Run to a thing or a place, round obstacles and through doors.",
                            MovementCommands::goTo),
                    new Command(
                            "follow X",
                            "Keep near a player, through doors and portals, until stop.",
                            MovementCommands::follow),
                    new Command(
                            "walk METRES",
                            "Go to the spot that far ahead.",
                            MovementCommands::walk),
                    new Command(
                            "face X | north | DEGREES",
                            "Turn to a thing or a compass heading.",
                            MovementCommands::face),
                    new Command(
                            "turn left|right [DEGREES]",
                            "Turn a quarter round, or as far as given.",
                            MovementCommands::turn),
                    new Command(
                            "jump [PERCENT]",
                            "Jump, with all your power or a part of it.",
                            MovementCommands::jump),
                    new Command(
                            "steer KEY...",
                            "Hold keys down until stop: forward, backward, turn-left, step-right, walk...",
                            MovementCommands::steer),
                    new Command("stop", "Stand still.", MovementCommands::stop));

    private static final List<String> COMPASS =
            List.of(
                    "north",
                    "northeast",
                    "east",
                    "southeast",
                    "south",
                    "southwest",
                    "west",
                    "northwest");
    private static final List<String> COMPASS_LETTERS =
            List.of("n", "ne", "e", "se", "s", "sw", "w", "nw");
    private static final Duration FOLLOW_STARTS = Duration.ofMillis(250);
    private static final int FULL_TURN = 360;
    private static final int LONGEST_WALK_METRES = 10_000;

    private MovementCommands() {}

    private static Reply goTo(Bot bot, Words words) {
        var text = words.name();
        var coordinates = PlaceWords.coordinates(text, "goto");
        if (coordinates.isPresent()) {
            return arrive(bot.goTo(coordinates.get()));
        }
        var place = PlaceWords.exact(text);
        return arrive(place.isPresent() ? bot.goTo(place.get()) : bot.goTo(thing(bot, words)));
    }

    /** It goes on after the reply, as steering does; only a refusal to start is reported. */
    private static Reply follow(Bot bot, Words words) {
        var following = bot.follow(thing(bot, words));
        bot.sleep(FOLLOW_STARTS);
        return following.isDone() ? arrive(following) : LookingCommands.where(bot.world());
    }

    private static Reply walk(Bot bot, Words words) {
        var metres = (float) words.number("The distance", LONGEST_WALK_METRES);
        var here = LookingCommands.here(bot.world());
        return arrive(bot.goTo(here.movedBy(here.rotation().rotate(new Vector3(0, metres, 0)))));
    }

    private static Reply face(Bot bot, Words words) {
        var text = words.name().toLowerCase(Locale.ROOT);
        int point = Math.max(COMPASS.indexOf(text.replace("-", "")), COMPASS_LETTERS.indexOf(text));
        if (point >= 0) {
            return arrive(bot.face(point * FULL_TURN / (double) COMPASS.size()));
        }
        return arrive(
                text.matches(PlaceWords.NUMBER)
                        ? bot.face(words.number("A heading", FULL_TURN))
                        : bot.face(thing(bot, words)));
    }

    private static Reply turn(Bot bot, Words words) {
        var given = words.list();
        var side = given.isEmpty() ? "" : given.getFirst().toLowerCase(Locale.ROOT);
        if (!side.equals("left") && !side.equals("right")) {
            throw words.misused();
        }
        double degrees =
                given.size() == 1
                        ? FULL_TURN / 4.0
                        : words.first().after().number("A turn", FULL_TURN);
        return arrive(
                bot.face(
                        LookingCommands.here(bot.world()).heading()
                                + (side.equals("left") ? -degrees : degrees)));
    }

    private static Reply jump(Bot bot, Words words) {
        return arrive(bot.jump(words.isEmpty() ? 1 : words.percentage("A jump's power")));
    }

    private static Reply steer(Bot bot, Words words) {
        if (words.isEmpty()) {
            throw words.misused();
        }
        var keys = EnumSet.noneOf(MoveKey.class);
        words.list().forEach(word -> keys.add(key(word)));
        return arrive(bot.steer(keys));
    }

    private static Reply stop(Bot bot, Words words) {
        words.requireNone();
        return arrive(bot.stop());
    }

    private static Reply arrive(Action<WorldSnapshot> move) {
        return LookingCommands.where(move.await());
    }

    private static ClientObject thing(Bot bot, Words words) {
        var world = bot.world();
        return Things.preferring(
                thing -> world.position(thing.guid()).isPresent() && !world.isCarried(thing.guid()),
                world,
                words);
    }

    private static MoveKey key(String word) {
        var keys = MoveKey.values();
        return Arrays.stream(keys)
                .filter(key -> nameOf(key).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() ->
                        new CommandException(
                                "There is no key "
                                        + word
                                        + ". The keys are "
                                        + String.join(
                                                ", ",
                                                Arrays.stream(keys)
                                                        .map(MovementCommands::nameOf)
                                                        .toList())
                                        + "."));
    }

    private static String nameOf(MoveKey key) {
        return key.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
