package org.ispar.core.mapping;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The lasting name of authored content, and the only identity meant to be stored. Only its shape is
 * checked, not a UUID's version or variant; whoever authors the content makes the id.
 *
 * @param text lower-case hex digits in groups of 8-4-4-4-12
 */
public record ContentId(String text) implements Comparable<ContentId> {
    private static final Pattern SHAPE =
            Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /**
     * Trims the text and puts it in lower case.
     *
     * @throws IllegalArgumentException if it has another shape
     */
    public ContentId {
        if (!SHAPE.matcher(text.strip()).matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a content id: give hex digits in groups of 8-4-4-4-12");
        }
        text = text.strip().toLowerCase(Locale.ROOT);
    }

    /** Reads outside input, keeping it for a report if it is malformed. */
    public static Parsed<ContentId> parse(String text) {
        return Parsed.of(text, () -> new ContentId(text));
    }

    @Override
    public int compareTo(ContentId other) {
        return text.compareTo(other.text);
    }

    @Override
    public String toString() {
        return text;
    }
}
