package org.ispar.cli.io;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Keeps passwords out of a text by leaving out each line that holds one. Stars in place of the
 * password alone would give away one that is a word of the message, such as "server".
 */
final class KnownPasswords {
    static final String LEFT_OUT = "(a line is left out: it may hold a password)";

    /** A shorter one is inside some word of nearly every line, so it counts only by itself. */
    private static final int SHORTEST_WITHIN_A_WORD = 4;

    private static final String STACK_FRAME = "\tat ";

    private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

    void add(String password) {
        password.lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> patterns.computeIfAbsent(line, KnownPasswords::patternOf));
    }

    String leftOutOf(String text) {
        return text.lines()
                .map(line -> mayHoldOne(line) ? LEFT_OUT : line)
                .collect(Collectors.joining("\n"));
    }

    private boolean mayHoldOne(String line) {
        return !line.startsWith(STACK_FRAME)
                && patterns.values().stream().anyMatch(pattern -> pattern.matcher(line).find());
    }

    private static Pattern patternOf(String password) {
        var text = Pattern.quote(password);
        return Pattern.compile(
                password.length() < SHORTEST_WITHIN_A_WORD
                        ? "(?<![\\p{L}\\d])" + text + "(?![\\p{L}\\d])"
                        : text);
    }
}
