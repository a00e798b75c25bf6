package org.ispar.commands.text;

import java.util.Locale;

/** A count with its noun. */
public final class Plural {
    private Plural() {}

    /** As in "1 record" and "2,067 records". */
    public static String of(long count, String noun) {
        var ending = noun.endsWith("s") ? "es" : "s";
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : ending);
    }
}
