package org.ispar.practice.worldfile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * One table of a world file. A value that is missing or wrong is noted as a mistake and read as a
 * stand-in, so that one run finds all the others too.
 */
final class Section {
    /** Names and descriptions; a page of a book is the longest. */
    private static final int MAX_TEXT = 2_000;

    private final TomlTable table;
    private final String title;
    private final int line;
    private final List<WorldFileMistake> mistakes;
    private final Set<String> asked = new HashSet<>();

    Section(TomlTable table, String title, int line, List<WorldFileMistake> mistakes) {
        this.table = table;
        this.title = title;
        this.line = line;
        this.mistakes = mistakes;
    }

    String title() {
        return title;
    }

    /** In the order of their lines. */
    List<String> keys() {
        return table.keySet().stream()
                .sorted((a, b) -> Integer.compare(lineOf(a), lineOf(b)))
                .toList();
    }

    boolean has(String key) {
        return table.get(List.of(key)) != null;
    }

    int lineOf(String key) {
        var position = table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }

    void reject(String key, String cause) {
        mistakes.add(new WorldFileMistake(lineOf(key), cause));
    }

    /** Notes a mistake if the key is missing. */
    boolean require(String key) {
        if (!has(key)) {
            reject(key, title + " has no '" + key + "'");
        }
        return has(key);
    }

    /** Notes each key that nothing has read, since it is likely a misspelling. */
    void rejectOtherKeys() {
        keys().stream()
                .filter(key -> !asked.contains(key))
                .forEach(key -> reject(key, "'" + key + "' means nothing in " + title));
    }

    @Nullable String text(String key) {
        var text = value(key, String.class, "text in quotes");
        return text == null ? null : bounded(key, text);
    }

    String text(String key, String usual) {
        var text = text(key);
        return text == null ? usual : text;
    }

    boolean flag(String key) {
        return Boolean.TRUE.equals(value(key, Boolean.class, "true or false"));
    }

    int whole(String key, int usual, int least, int most) {
        var number = value(key, Long.class, "a whole number");
        return number != null && isWithin(key, number, least, most) ? number.intValue() : usual;
    }

    float number(String key, int least, int most) {
        var number = value(key, Number.class, "a number");
        return number != null && isWithin(key, number, least, most) ? number.floatValue() : 0;
    }

    /** The choice that the text names, as {@link #spelling} gives it, in any case. */
    <T> @Nullable T choice(String key, List<T> choices) {
        var text = text(key);
        if (text == null) {
            return null;
        }
        var chosen =
                choices.stream()
                        .filter(choice -> spelling(choice).equals(spelling(text)))
                        .findFirst();
        if (chosen.isEmpty()) {
            reject(
                    key,
                    "'%s' is not a %s: choose from %s"
                            .formatted(
                                    text,
                                    key,
                                    choices.stream()
                                            .map(Section::spelling)
                                            .collect(Collectors.joining(", "))));
        }
        return chosen.orElse(null);
    }

    List<String> texts(String key) {
        return list(key, String.class, "texts in quotes").stream()
                .map(text -> bounded(key, text))
                .toList();
    }

    List<Number> numbers(String key) {
        return list(key, Number.class, "numbers");
    }

    @Nullable Section section(String key, String title) {
        var inner = value(key, TomlTable.class, "a table");
        return inner == null ? null : new Section(inner, title, lineOf(key), mistakes);
    }

    List<Section> sections(String key, String title) {
        var array = value(key, TomlArray.class, "a list of tables");
        var sections = new ArrayList<Section>();
        for (int i = 0; array != null && i < array.size(); i++) {
            var position = array.inputPositionOf(i);
            int at = position == null ? lineOf(key) : position.line();
            if (array.get(i) instanceof TomlTable inner) {
                sections.add(new Section(inner, title, at, mistakes));
            } else {
                mistakes.add(new WorldFileMistake(at, "each of '" + key + "' must be a table"));
            }
        }
        return sections;
    }

    private <T> List<T> list(String key, Class<T> type, String expected) {
        var array = value(key, TomlArray.class, "a list of " + expected);
        var items = array == null ? List.of() : array.toList();
        if (!items.stream().allMatch(type::isInstance)) {
            reject(key, "'" + key + "' must be a list of " + expected);
            return List.of();
        }
        return items.stream().map(type::cast).toList();
    }

    private <T> @Nullable T value(String key, Class<T> type, String expected) {
        asked.add(key);
        var value = table.get(List.of(key));
        if (value != null && !type.isInstance(value)) {
            reject(key, "'" + key + "' must be " + expected);
            return null;
        }
        return type.cast(value);
    }

    private boolean isWithin(String key, Number number, int least, int most) {
        boolean within = number.doubleValue() >= least && number.doubleValue() <= most;
        if (!within) {
            reject(
                    key,
                    "'%s' is %s, but must be from %s to %s".formatted(key, number, least, most));
        }
        return within;
    }

    private String bounded(String key, String text) {
        if (text.length() > MAX_TEXT) {
            reject(key, "'" + key + "' is longer than " + MAX_TEXT + " characters");
            return text.substring(0, MAX_TEXT);
        }
        return text;
    }

    private static String spelling(Object choice) {
        return choice.toString().strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
