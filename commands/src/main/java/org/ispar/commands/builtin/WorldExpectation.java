package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.commands.line.Things;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Surroundings;
import org.ispar.core.identity.PlayerNames;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * What an {@code expect} asks of the world. Only a whole name counts: an Apple Pie is no Apple.
 *
 * @param wanted follows "Expected"
 * @param found follows "but", as a sentence's end
 */
record WorldExpectation(
        String wanted, Predicate<WorldSnapshot> holds, Function<WorldSnapshot, String> found) {
    private static final int NEAR_METRES = 5;

    /** Coordinates are typed to a tenth, which is 24 m. */
    private static final int NEAR_COORDINATES_METRES = 20;

    private static final int METRES_A_MAP_UNIT = 240;
    private static final int LONGEST_METRES = 100_000;
    private static final int NAMES_SHOWN = 5;
    private static final Pattern COUNT_FIRST = Pattern.compile("(\\d{1,9}) (.+)");

    /** The words, without the radius at their end. */
    private record Around(Words words, Optional<Double> radius) {
        static Around of(Words words) {
            return words.around("radius")
                    .map(halves ->
                            new Around(
                                    halves.before(),
                                    Optional.of(
                                            halves.after().number("The radius", LONGEST_METRES))))
                    .orElseGet(() -> new Around(words, Optional.empty()));
        }
    }

    static WorldExpectation carried(Words words) {
        var counted = COUNT_FIRST.matcher(words.name());
        if (counted.matches()) {
            long wanted = Long.parseLong(counted.group(1));
            return carrying(
                    "to carry " + wanted + " of " + counted.group(2),
                    counted.group(2),
                    count -> count == wanted);
        }
        var last = words.last();
        if (last.before().isEmpty() || !last.after().isWholeNumber()) {
            var name = words.name();
            return carrying("to carry " + name, name, count -> count > 0);
        }
        var name = last.before().name();
        int wanted = last.after().wholeNumber("The count", 0, Integer.MAX_VALUE);
        return carrying("to carry " + wanted + " of " + name, name, count -> count == wanted);
    }

    static WorldExpectation notCarried(Words words) {
        // Taken for a part of the name, a count would make it hold always.
        if (words.last().after().isWholeNumber() || COUNT_FIRST.matcher(words.name()).matches()) {
            throw words.misused();
        }
        return carrying("to carry no " + words.name(), words.name(), count -> count == 0);
    }

    static WorldExpectation seen(Words words, boolean isWanted) {
        var around = Around.of(words);
        var name = around.words().name();
        double radius = around.radius().orElse(LookingCommands.SIGHT_METRES);
        return new WorldExpectation(
                (isWanted ? "to see " : "to see no ") + name,
                world ->
                        nearest(world, name).filter(metres -> metres <= radius).isPresent()
                                == isWanted,
                world -> whereIs(world, name));
    }

    static WorldExpectation at(Words words) {
        var around = Around.of(words);
        var text = around.words().name();
        var coordinates = PlaceWords.coordinates(text, "expect at");
        var exact = PlaceWords.exact(text);
        double radius =
                around.radius()
                        .orElse(
                                (double)
                                        (coordinates.isPresent()
                                                ? NEAR_COORDINATES_METRES
                                                : NEAR_METRES));
        Function<WorldSnapshot, Optional<Double>> distance =
                world -> {
                    if (coordinates.isPresent()) {
                        return here(world)
                                .map(here ->
                                        metresBetween(MapCoordinates.of(here), coordinates.get()));
                    }
                    return exact.isPresent()
                            ? here(world).map(here -> (double) here.distanceTo(exact.get()))
                            : nearest(world, text);
                };
        return new WorldExpectation(
                "to be at " + text,
                world -> distance.apply(world).filter(metres -> metres <= radius).isPresent(),
                world ->
                        distance.apply(world)
                                        .map(metres -> "that is " + away(metres))
                                        .orElseGet(() -> whereIs(world, text))
                                + here(world)
                                        .map(here -> " You are at " + Surroundings.place(here))
                                        .orElse(""));
    }

    private static WorldExpectation carrying(String wanted, String name, LongPredicate isRight) {
        return new WorldExpectation(
                wanted,
                world -> isRight.test(count(world, name)),
                world ->
                        count(world, name) > 0
                                ? "you carry " + count(world, name) + "."
                                : "you carry none." + alike(carried(world), name));
    }

    private static long count(WorldSnapshot world, String name) {
        return carried(world).stream().filter(named(name)).mapToLong(ClientObject::stackSize).sum();
    }

    private static List<ClientObject> carried(WorldSnapshot world) {
        return world.objects(thing -> world.isCarried(thing.guid()));
    }

    private static List<ClientObject> inSight(WorldSnapshot world) {
        return world.within(LookingCommands.SIGHT_METRES, Filters.any());
    }

    private static Optional<Double> nearest(WorldSnapshot world, String name) {
        return inSight(world).stream()
                .filter(named(name))
                .findFirst()
                .map(thing -> world.distanceTo(thing.guid()).orElse(0));
    }

    private static String whereIs(WorldSnapshot world, String name) {
        return nearest(world, name)
                .map(metres -> "one is " + away(metres))
                .orElseGet(() -> "none is in sight." + alike(inSight(world), name));
    }

    private static Predicate<ClientObject> named(String name) {
        var guid = Things.guid(name);
        return thing ->
                guid.isPresent()
                        ? thing.guid().equals(guid.get())
                        : Things.Fit.of(thing, name) == Things.Fit.WHOLE_NAME
                                || PlayerNames.areSame(thing.name(), name);
    }

    private static String alike(List<ClientObject> things, String name) {
        var names =
                things.stream()
                        .filter(Things.called(name))
                        .map(ClientObject::displayName)
                        .distinct()
                        .limit(NAMES_SHOWN)
                        .toList();
        return names.isEmpty() ? "" : " Give the whole name: " + String.join(", ", names) + ".";
    }

    private static Optional<Position> here(WorldSnapshot world) {
        return world.position(world.player().guid());
    }

    private static double metresBetween(MapCoordinates one, MapCoordinates other) {
        return METRES_A_MAP_UNIT
                * Math.hypot(one.north() - other.north(), one.east() - other.east());
    }

    private static String away(double metres) {
        return String.format(Locale.ROOT, "%.1f m away.", metres);
    }
}
