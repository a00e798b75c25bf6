package org.ispar.commands.line;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** Lets a thing be named in the plural, as in {@code drop 3 arrows}. */
public final class Singular {
    /** A plural's ending, and what may stand in its place. */
    private static final List<Map.Entry<String, String>> ENDINGS =
            List.of(
                    Map.entry("s", ""),
                    Map.entry("es", ""),
                    Map.entry("ies", "y"),
                    Map.entry("ves", "f"),
                    Map.entry("ves", "fe"));

    private Singular() {}

    /**
     * What was typed, unless none of the things is so called and some have its singular as whole
     * words.
     */
    public static String among(Collection<ClientObject> things, String typed) {
        if (things.stream().anyMatch(Things.called(typed))) {
            return typed;
        }
        var plural = typed.toLowerCase(Locale.ROOT);
        return ENDINGS.stream()
                .filter(ending -> plural.endsWith(ending.getKey()))
                .map(ending ->
                        plural.substring(0, plural.length() - ending.getKey().length())
                                + ending.getValue())
                .filter(name ->
                        !name.isEmpty()
                                && things.stream()
                                        .anyMatch(thing ->
                                                !Filters.player().test(thing)
                                                        && Things.Fit.of(thing, name).isWhole()))
                .findFirst()
                .orElse(typed);
    }
}
