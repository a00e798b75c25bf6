package org.ispar.cli.swarm;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Names for the bots' new characters. A server takes only letters in a name. */
final class CharacterNames {
    private static final String STEM_FOR_NO_LETTERS = "swarm";
    private static final int LETTERS = 26;

    /** With a bot's number and the random letters, it stays within a name's 32 characters. */
    private static final int LONGEST_STEM = 20;

    private static final int RANDOM_LETTERS = 4;

    private CharacterNames() {}

    /** The accounts' prefix and the bot's number, with every digit spelt in letters. */
    static String usual(String prefix, int number) {
        var letters = new StringBuilder();
        for (int left = number; left > 0; left = (left - 1) / LETTERS) {
            letters.insert(0, (char) ('a' + (left - 1) % LETTERS));
        }
        var stem = new StringBuilder();
        prefix.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "")
                .chars()
                .limit(LONGEST_STEM)
                .forEach(each -> stem.appendCodePoint(each <= '9' ? each - '0' + 'a' : each));
        var name = (stem.isEmpty() ? STEM_FOR_NO_LETTERS : stem.toString()) + letters;
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** For when the usual name is taken, or happens to spell a word that the server bans. */
    static String another(String prefix, int number) {
        var name = new StringBuilder(usual(prefix, number));
        ThreadLocalRandom.current()
                .ints(RANDOM_LETTERS, 'a', 'z' + 1)
                .forEach(name::appendCodePoint);
        return name.toString();
    }
}
