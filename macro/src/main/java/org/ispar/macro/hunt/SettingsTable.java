package org.ispar.macro.hunt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.BoundedPattern;
import org.ispar.macro.text.MacroText;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * A table of the settings file. It names the line of each mistake, and of each key that nobody
 * reads.
 */
final class SettingsTable {
    private static final int MAX_COUNT = 100_000;

    private final MacroText file;
    private final @Nullable TomlTable table;
    private final int line;
    private final Set<String> read = new TreeSet<>();
    private final List<SettingsTable> parts = new ArrayList<>();

    private SettingsTable(MacroText file, @Nullable TomlTable table, int line) {
        this.file = file;
        this.table = table;
        this.line = line;
    }

    static SettingsTable parse(MacroText file, int schema) throws MacroFileException {
        var toml = Toml.parse(file.text());
        if (toml.hasErrors()) {
            var error = toml.errors().getFirst();
            throw file.mistake(error.position().line(), String.valueOf(error.getMessage()));
        }
        var root = new SettingsTable(file, toml, 1);
        long stated =
                root.value("schema", Long.class, "a whole number")
                        .orElseThrow(
                                () -> file.mistake(1, "begin the file with: schema = " + schema));
        if (stated != schema) {
            throw root.mistake("schema", "is " + stated + ", and this Ispar knows only " + schema);
        }
        return root;
    }

    SettingsTable table(String key) throws MacroFileException {
        return part(
                value(key, TomlTable.class, "a table, as in [" + key + "]").orElse(null),
                lineOf(key));
    }

    List<SettingsTable> tables(String key) throws MacroFileException {
        var found = new ArrayList<SettingsTable>();
        for (var each :
                list(key, TomlTable.class, "tables, each under [[" + key + "]]")
                        .orElse(List.of())) {
            found.add(
                    part(
                            each,
                            each.keySet().stream()
                                    .mapToInt(inner -> lineOf(each, inner, line))
                                    .min()
                                    .orElse(lineOf(key))));
        }
        return found;
    }

    boolean truth(String key, boolean otherwise) throws MacroFileException {
        return value(key, Boolean.class, "true or false").orElse(otherwise);
    }

    int whole(String key, int otherwise, int least, int most) throws MacroFileException {
        var expected = "a whole number from " + least + " to " + most;
        long value = value(key, Long.class, expected).orElse((long) otherwise);
        if (value < least || value > most) {
            throw mistake(key, "should be " + expected);
        }
        return (int) value;
    }

    /** Gives a share from 0 to 1. */
    double percent(String key, int otherwise) throws MacroFileException {
        return whole(key, otherwise, 0, 100) / 100.0;
    }

    Optional<String> text(String key) throws MacroFileException {
        return value(key, String.class, "text in quotes").map(String::strip);
    }

    Optional<List<String>> texts(String key) throws MacroFileException {
        return list(key, String.class, "a list of names in quotes");
    }

    /** Its case doesn't matter. */
    BoundedPattern pattern(String key) throws MacroFileException {
        var text =
                text(key).orElseThrow(() -> file.mistake(line, "this table needs a '" + key + "'"));
        try {
            return BoundedPattern.compile("(?i)" + text);
        } catch (IllegalArgumentException e) {
            throw file.mistake(lineOf(key), String.valueOf(e.getMessage()));
        }
    }

    <T> Optional<T> choice(String key, Map<String, T> choices) throws MacroFileException {
        var name = text(key).map(text -> text.toLowerCase(Locale.ROOT));
        if (name.isPresent() && !choices.containsKey(name.get())) {
            throw mistake(
                    key, "should be one of " + String.join(", ", new TreeSet<>(choices.keySet())));
        }
        return name.map(known -> Objects.requireNonNull(choices.get(known)));
    }

    /** Every key, in lower case, with its number. */
    Map<String, Integer> counts() throws MacroFileException {
        var counts = new HashMap<String, Integer>();
        for (var key : keys()) {
            counts.put(key.strip().toLowerCase(Locale.ROOT), whole(key, 0, 0, MAX_COUNT));
        }
        return Map.copyOf(counts);
    }

    void requireAllRead() throws MacroFileException {
        for (var key : keys()) {
            if (!read.contains(key)) {
                throw mistake(key, "means nothing here. There are: " + String.join(", ", read));
            }
        }
        for (var part : parts) {
            part.requireAllRead();
        }
    }

    private Set<String> keys() {
        return table == null ? Set.of() : table.keySet();
    }

    private SettingsTable part(@Nullable TomlTable inner, int at) {
        var part = new SettingsTable(file, inner, at);
        parts.add(part);
        return part;
    }

    private <T> Optional<List<T>> list(String key, Class<T> type, String expected)
            throws MacroFileException {
        var list = value(key, TomlArray.class, expected).map(TomlArray::toList);
        if (list.isPresent() && !list.get().stream().allMatch(type::isInstance)) {
            throw mistake(key, "should be " + expected);
        }
        return list.map(all -> all.stream().map(type::cast).toList());
    }

    private <T> Optional<T> value(String key, Class<T> type, String expected)
            throws MacroFileException {
        read.add(key);
        var value = table == null ? null : table.get(List.of(key));
        if (value != null && !type.isInstance(value)) {
            throw mistake(key, "should be " + expected);
        }
        return Optional.ofNullable(value).map(type::cast);
    }

    private MacroFileException mistake(String key, String cause) {
        return file.mistake(lineOf(key), "'" + key + "' " + cause);
    }

    private int lineOf(String key) {
        return lineOf(table, key, line);
    }

    private static int lineOf(@Nullable TomlTable table, String key, int otherwise) {
        var position = table == null ? null : table.inputPositionOf(List.of(key));
        return position == null ? otherwise : position.line();
    }
}
