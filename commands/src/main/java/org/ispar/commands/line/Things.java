package org.ispar.commands.line;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Material;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Finds the thing that a user names: by guid, as {@code me}, or by a name or part of one in any
 * case. A whole name beats a whole word, which beats any other part; among equals the nearest wins.
 * Where a wrong guess would lose something, use {@link StrictLookup}.
 */
public final class Things {
    private static final Pattern GUID = Pattern.compile("0[xX]\\p{XDigit}{1,8}");

    /** How well a name fits what was typed, best first. */
    public enum Fit {
        WHOLE_NAME,
        WHOLE_WORD,
        PLURAL_OF_NAME,
        /** "arrows" for a Fire Arrow. */
        PLURAL_OF_NOUN,
        /** Whole words, but only of what it is made of: "gold" for a Gold Ken. */
        MATERIAL,
        PART,
        NONE;

        /** A thing answers to its name with and without its material. */
        public static Fit of(ClientObject thing, String typed) {
            var bare = of(thing.name(), typed);
            var shown = of(thing.displayName(), typed);
            if (shown == WHOLE_WORD && of(material(thing), typed).isWhole()) {
                shown = MATERIAL;
            }
            return Collections.min(List.of(bare, shown, PluralNames.fit(thing, typed)));
        }

        private static String material(ClientObject thing) {
            return Names.of(Material.of(thing.get(IntProperty.MATERIAL_TYPE).orElse(0)));
        }

        public static Fit of(String name, String typed) {
            var whole = name.toLowerCase(Locale.ROOT);
            var part = typed.toLowerCase(Locale.ROOT);
            if (whole.equals(part)) {
                return WHOLE_NAME;
            }
            if ((" " + whole + " ").contains(" " + part + " ")) {
                return WHOLE_WORD;
            }
            return whole.contains(part) ? PART : NONE;
        }

        public boolean isWhole() {
            return this == WHOLE_NAME || this == WHOLE_WORD;
        }
    }

    private Things() {}

    /** The same world, if a character is in it. */
    public static WorldSnapshot requirePlayer(WorldSnapshot world) {
        if (!world.isInWorld()) {
            throw new CommandException(
                    "No character is in the world. Try enter NAME, or reconnect.");
        }
        return world;
    }

    public static ClientObject any(WorldSnapshot world, Words words) {
        return preferring(_ -> true, world, words);
    }

    /**
     * Where several match, those that suit the command come first: for {@code drop}, what is
     * carried.
     */
    public static ClientObject preferring(
            Predicate<ClientObject> suits, WorldSnapshot world, Words words) {
        var name = words.name();
        return find(suits, requirePlayer(world), name)
                .orElseThrow(() ->
                        new CommandException(
                                (guid(name).isPresent()
                                                ? "Nothing here has the guid " + name
                                                : "Nothing here is called '" + name + "'")
                                        + ". Try look or inventory."));
    }

    public static Optional<ClientObject> find(
            Predicate<ClientObject> suits, WorldSnapshot world, String name) {
        var guid = name.equalsIgnoreCase("me") ? Optional.of(world.player().guid()) : guid(name);
        if (guid.isPresent()) {
            return world.object(guid.get());
        }

        return world.objects(called(name)).stream()
                .min(
                        Comparator.comparing((ClientObject thing) -> !suits.test(thing))
                                .thenComparing(thing -> Fit.of(thing, name))
                                .thenComparing(thing -> thing.guid().equals(world.player().guid()))
                                .thenComparingDouble(thing -> distance(world, thing)));
    }

    /** The guid, if that is what was typed. */
    public static Optional<ObjectGuid> guid(String typed) {
        return GUID.matcher(typed).matches()
                ? Optional.of(ObjectGuid.parse(typed))
                : Optional.empty();
    }

    /** Things whose name, with or without the material, contains what was typed. */
    public static Predicate<ClientObject> called(String typed) {
        return thing -> Fit.of(thing, typed) != Fit.NONE;
    }

    public static Predicate<ClientObject> notMe(WorldSnapshot world) {
        return thing -> !thing.guid().equals(world.player().guid());
    }

    static boolean isGuidOrMe(String typed) {
        return typed.equalsIgnoreCase("me") || guid(typed).isPresent();
    }

    /** What is held is as near as its holder. */
    static double distance(WorldSnapshot world, ClientObject thing) {
        if (world.isCarried(thing.guid())) {
            return 0;
        }
        return world.distanceTo(thing.container().or(thing::wielder).orElse(thing.guid()))
                .orElse(Double.MAX_VALUE);
    }
}
