package org.ispar.commands.builtin;

import java.util.List;
import java.util.Locale;
import org.ispar.commands.line.Words;

/** Reads the word that says what a command is to do. */
final class Verbs {
    private Verbs() {}

    /** The first word, in lower case; those that are listed take no others. */
    static String of(Words words, String... bare) {
        var halves = words.first();
        var verb = halves.before().name().toLowerCase(Locale.ROOT);
        if (List.of(bare).contains(verb)) {
            halves.after().requireNone();
        }
        return verb;
    }

    /** Whether the one word is "on", rather than "off". */
    static boolean isOn(Words words) {
        return isFirst(words, "on", "off");
    }

    /** Whether the one word is the first of two that it may be. */
    static boolean isFirst(Words words, String first, String second) {
        var verb = of(words, first, second);
        if (!verb.equals(first) && !verb.equals(second)) {
            throw words.misused();
        }
        return verb.equals(first);
    }
}
