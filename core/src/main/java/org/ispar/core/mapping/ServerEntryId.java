package org.ispar.core.mapping;

import java.util.Locale;

/**
 * A row of one of a server's tables. Equal numbers in two namespaces are different rows.
 *
 * @param namespace the table's name, trimmed and in lower case
 * @param entry the row's number, from 1
 */
public record ServerEntryId(String namespace, long entry) {
    /**
     * Trims the namespace and puts it in lower case.
     *
     * @throws IllegalArgumentException if it is blank, or the entry is not positive
     */
    public ServerEntryId {
        if (namespace.isBlank()) {
            throw new IllegalArgumentException(
                    "entry " + entry + " has no namespace: name the table that it is a row of");
        }
        namespace = namespace.strip().toLowerCase(Locale.ROOT);
        if (entry <= 0) {
            throw new IllegalArgumentException(
                    "'%s:%s' is not a server entry: entries are numbered from 1"
                            .formatted(namespace, entry));
        }
    }

    /** Takes outside input, keeping it for a report if it is malformed. */
    public static Parsed<ServerEntryId> parse(String namespace, long entry) {
        return Parsed.of(namespace + ":" + entry, () -> new ServerEntryId(namespace, entry));
    }

    /** Reads the form that {@link #toString} gives, keeping any other text for a report. */
    public static Parsed<ServerEntryId> parse(String key) {
        int colon = key.lastIndexOf(':');
        var digits = key.substring(colon + 1).strip();
        if (colon < 0 || !digits.matches("[0-9]{1,19}") || Long.parseUnsignedLong(digits) < 0) {
            return new Parsed.Malformed<>(
                    key,
                    "'"
                            + key
                            + "' is not a server entry: give a table and a number, as in weenie:7");
        }
        return Parsed.of(
                key, () -> new ServerEntryId(key.substring(0, colon), Long.parseLong(digits)));
    }

    /** A stable key, such as {@code weenie:7}. */
    @Override
    public String toString() {
        return namespace + ":" + entry;
    }
}
