package org.ispar.cli.export.format;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ispar.cli.export.content.Sighting;
import org.ispar.commands.text.SafeText;

/**
 * Statements for MySQL and MariaDB, in one transaction. Text stays text, whatever the server's SQL
 * mode.
 */
final class SqlScript {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
                    .withZone(ZoneOffset.UTC);

    /** One row of values, and what it is in words. */
    record Row(String remark, List<?> values) {
        static Row of(Object... values) {
            return new Row("", List.of(values));
        }

        Row about(String words) {
            return new Row(words, values);
        }
    }

    private record Variable(String name) {}

    private final Writer out;
    private boolean mayClash;

    SqlScript(Writer out) throws IOException {
        this.out = out;
        out.write(
                "-- Written by ispar export, schema 1, for ACE's world database.\nSET NAMES utf8mb4;\nSTART TRANSACTION;\n");
    }

    void heading(String words, Sighting seen) throws IOException {
        var date = seen.date() == null ? "" : " at " + PlainValues.text(seen.date());
        out.write("\n" + comment(words + ", seen in " + seen.capture() + date) + "\n");
    }

    /** The client's {@code source} goes on after an error, so the end must take it all back. */
    void requireNone(String table, String column, List<?> values) throws IOException {
        mayClash = !values.isEmpty();
        if (mayClash) {
            out.write(
                    "SET @clashes = (SELECT COUNT(*) FROM `%s` WHERE `%s` IN (%s));\n"
                            .formatted(
                                    table,
                                    column,
                                    values.stream()
                                            .map(SqlScript::literal)
                                            .collect(Collectors.joining(", "))));
        }
    }

    /** Gives a value that stands for what a row has now, or for another if there is no such row. */
    Object existingOr(String table, String column, String keyColumn, Object key, Object otherwise)
            throws IOException {
        out.write(
                "SET @existing = COALESCE((SELECT `%s` FROM `%s` WHERE `%s` = %s), %s);\n"
                        .formatted(column, table, keyColumn, literal(key), literal(otherwise)));
        return new Variable("@existing");
    }

    void delete(String table, String column, Object value) throws IOException {
        out.write("DELETE FROM `" + table + "` WHERE `" + column + "` = " + literal(value) + ";\n");
    }

    /** The columns are given with spaces between them. No rows make no statement. */
    void insert(String table, String columns, List<Row> rows) throws IOException {
        if (rows.isEmpty()) {
            return;
        }
        out.write("INSERT INTO `" + table + "` (`" + columns.replace(" ", "`, `") + "`) VALUES\n");
        for (int i = 0; i < rows.size(); i++) {
            var row = rows.get(i);
            out.write(
                    row.values().stream()
                            .map(SqlScript::literal)
                            .collect(
                                    Collectors.joining(
                                            ", ", "  (", i + 1 < rows.size() ? ")," : ");")));
            out.write(row.remark().isEmpty() ? "\n" : " " + comment(row.remark()) + "\n");
        }
    }

    void commit() throws IOException {
        out.write(
                mayClash
                        ? "\nSET @ending = IF(@clashes = 0, 'COMMIT', 'ROLLBACK');\nPREPARE ending FROM @ending;\nEXECUTE ending;\n"
                        : "\nCOMMIT;\n");
    }

    private static String literal(Object value) {
        return switch (value) {
            case String text -> quoted(text);
            case Variable variable -> variable.name();
            case Boolean truth -> truth ? "True" : "False";
            case Sighting seen ->
                    seen.date() == null ? "DEFAULT" : "'" + DATE.format(seen.date()) + "'";
            default -> PlainValues.text(value);
        };
    }

    /**
     * A backslash escapes in one SQL mode and not in another, so none is ever written; nor is a
     * control character.
     */
    private static String quoted(String text) {
        var parts = new ArrayList<String>();
        var plain = new StringBuilder();
        text.codePoints()
                .forEach(character -> {
                    if (character == '\\' || SafeText.isControl(character)) {
                        parts.add("'" + plain + "'");
                        plain.setLength(0);
                        parts.add(
                                "_utf8mb4 X'"
                                        + HexFormat.of()
                                                .withUpperCase()
                                                .formatHex(
                                                        Character.toString(character)
                                                                .getBytes(StandardCharsets.UTF_8))
                                        + "'");
                    } else {
                        plain.append(character == '\'' ? "''" : Character.toString(character));
                    }
                });
        parts.add("'" + plain + "'");
        return parts.size() == 1
                ? parts.getFirst()
                : parts.stream()
                        .filter(part -> !part.equals("''"))
                        .collect(Collectors.joining(", ", "CONCAT(", ")"));
    }

    /**
     * Some loaders split a script at quotes and semicolons without knowing comments, so only
     * harmless characters stay.
     */
    private static String comment(String words) {
        return "-- " + words.replace('\\', '/').replaceAll("[^\\p{L}\\p{N} ,.:/()+_-]", "");
    }
}
