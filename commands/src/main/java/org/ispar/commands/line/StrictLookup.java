package org.ispar.commands.line;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ispar.commands.line.Things.Fit;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.identity.PlayerNames;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Finds a named thing for a command that gives away, spends or destroys. Unlike {@link Things} it
 * never guesses: it takes whole words only, the whole name of a player or of what is worn, and no
 * tie between things that differ.
 */
public final class StrictLookup {
    private static final int MOST_LISTED = 12;

    private StrictLookup() {}

    /** A thing that the character has. Of several stacks, the smallest that has the count. */
    public static ClientObject possession(WorldSnapshot world, Words words, int count) {
        Predicate<ClientObject> isCarried = thing -> world.isCarried(thing.guid());
        var named = Things.preferring(isCarried, world, words);
        if (!isCarried.test(named)) {
            throw new CommandException("You don't have the " + named.displayName() + ".");
        }
        return find(isCarried, world, words, count);
    }

    public static ClientObject possession(WorldSnapshot world, Words words) {
        return possession(world, words, 1);
    }

    /** Another player, by the whole name. */
    public static ClientObject player(WorldSnapshot world, Words words) {
        return among(Filters.player().and(Things.notMe(world)), "another player", world, words);
    }

    /** One of the things that suit; {@code kind} says what those are, as in "a vendor". */
    public static ClientObject among(
            Predicate<ClientObject> suits, String kind, WorldSnapshot world, Words words) {
        var named = Things.preferring(suits, world, words);
        if (!suits.test(named) && !Things.isGuidOrMe(words.name())) {
            throw new CommandException(named.displayName() + " is not " + kind + ".");
        }
        // The character's own things win over those on the ground, and over what others wear.
        boolean isCarried = world.isCarried(named.guid());
        return find(
                suits.and(thing -> !isCarried || world.isCarried(thing.guid())), world, words, 1);
    }

    /**
     * The one that is meant, of things whose names contain what was typed.
     *
     * @param matches at least one; of those that are alike, the first is taken
     */
    public static ClientObject choose(List<ClientObject> matches, String typed) {
        var byWords = namedByWords(matches, typed);
        if (byWords.isEmpty() && matches.stream().anyMatch(it -> fit(it, typed) == Fit.MATERIAL)) {
            throw unsure("'" + typed + "' is only a material. Give the name too", matches);
        }
        if (byWords.isEmpty()) {
            throw unsure("'" + typed + "' is only part of a word. Give whole words", matches);
        }
        var byName = byWords.stream().filter(thing -> fit(thing, typed) == Fit.WHOLE_NAME).toList();
        var rivals = byName.isEmpty() ? withoutWorn(byWords, typed) : byName;
        if (rivals.stream().allMatch(StrictLookup::isWorn)) {
            // A weapon may be called just "Sword", while the spare that is meant is a "Long Sword".
            rivals = byWords.stream().filter(it -> byName.contains(it) || !isWorn(it)).toList();
        }
        var first = rivals.getFirst();
        if (!rivals.stream().allMatch(other -> Interchangeability.areAlike(first, other))) {
            throw unsure("'" + typed + "' fits different things. Give more of the name", rivals);
        }
        if (byName.isEmpty() && Filters.player().test(first)) {
            throw unsure("'" + typed + "' is only part of a player's name. Give all of it", rivals);
        }
        return first;
    }

    private static ClientObject find(
            Predicate<ClientObject> suits, WorldSnapshot world, Words words, int count) {
        var typed = words.name();
        if (Things.isGuidOrMe(typed)) {
            return Things.any(world, words);
        }
        var preference =
                Comparator.comparing((ClientObject thing) -> thing.stackSize() < count)
                        .thenComparing(StrictLookup::isWorn)
                        .thenComparingDouble(thing -> Things.distance(world, thing))
                        .thenComparingInt(ClientObject::stackSize);
        return choose(
                world.objects(suits.and(Things.called(typed))).stream().sorted(preference).toList(),
                typed);
    }

    /** A plural counts only if nothing has the words as they were typed. */
    private static List<ClientObject> namedByWords(List<ClientObject> matches, String typed) {
        var best =
                matches.stream()
                        .map(thing -> fit(thing, typed))
                        .min(Comparator.naturalOrder())
                        .orElse(Fit.NONE);
        Predicate<Fit> counts =
                best == Fit.PLURAL_OF_NAME || best == Fit.PLURAL_OF_NOUN
                        ? best::equals
                        : Fit::isWhole;
        return matches.stream().filter(thing -> counts.test(fit(thing, typed))).toList();
    }

    private static List<ClientObject> withoutWorn(List<ClientObject> matches, String typed) {
        var rest = matches.stream().filter(thing -> !isWorn(thing)).toList();
        if (rest.isEmpty()) {
            throw unsure("'" + typed + "' is worn or wielded. Give its whole name", matches);
        }
        return rest;
    }

    private static Fit fit(ClientObject thing, String typed) {
        return Filters.player().test(thing) && PlayerNames.areSame(thing.name(), typed)
                ? Fit.WHOLE_NAME
                : Fit.of(thing, typed);
    }

    private static boolean isWorn(ClientObject thing) {
        return thing.wielder().isPresent();
    }

    private static CommandException unsure(String advice, List<ClientObject> matches) {
        int unlisted = matches.size() - MOST_LISTED;
        return new CommandException(
                advice
                        + ", or the guid:"
                        + matches.stream()
                                .limit(MOST_LISTED)
                                .map(thing -> "\n  " + ObjectLabel.withDetails(thing))
                                .collect(Collectors.joining())
                        + (unlisted > 0 ? "\n  and " + unlisted + " more" : ""));
    }
}
