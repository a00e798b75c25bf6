package org.ispar.commands.line;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** Lets a thing be named in the plural, as in {@code drop 3 arrows}. */
final class PluralNames {
    /** A plural's ending, and what may stand in its place. */
    private static final List<Map.Entry<String, String>> ENDINGS =
            List.of(
                    Map.entry("s", ""),
                    Map.entry("es", ""),
                    Map.entry("ies", "y"),
                    Map.entry("ves", "f"),
                    Map.entry("ves", "fe"));

    private PluralNames() {}

    /**
     * Only what a thing is counts, so "bones" is no Bone Key. People have no plural: Tomas is not
     * Toma.
     */
    static Things.Fit fit(ClientObject thing, String typed) {
        if (Filters.creature().test(thing) && !Filters.monster().test(thing)) {
            return Things.Fit.NONE;
        }
        var name = thing.name().toLowerCase(Locale.ROOT);
        int of = name.indexOf(" of ");
        var noun = " " + (of < 0 ? name : name.substring(0, of));
        var plural = typed.toLowerCase(Locale.ROOT);
        var fit = Things.Fit.NONE;
        for (var ending : ENDINGS) {
            if (plural.endsWith(ending.getKey())) {
                var singular =
                        plural.substring(0, plural.length() - ending.getKey().length())
                                + ending.getValue();
                if (name.equals(singular)) {
                    return Things.Fit.PLURAL_OF_NAME;
                }
                fit = noun.endsWith(" " + singular) ? Things.Fit.PLURAL_OF_NOUN : fit;
            }
        }
        return fit;
    }
}
