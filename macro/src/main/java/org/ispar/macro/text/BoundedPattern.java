package org.ispar.macro.text;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A user's regular expression, which is given up on if it backtracks without end. */
public final class BoundedPattern {
    /**
     * Characters read in one search. Real patterns on the longest real texts read under 100,000.
     */
    private static final int MAX_READS = 2_000_000;

    private static final int MAX_LENGTH = 20_000;

    /** An escape or a class, which is passed over; or else the start of a group. */
    private static final Pattern GROUP_START =
            Pattern.compile("(\\\\.|\\[\\^?]?(?:\\\\.|[^]\\\\])*+])|\\(");

    /** The search was given up on. */
    public static final class TooSlow extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private TooSlow() {
            super(null, null, false, false);
        }
    }

    /** Counts reads, and not time, so that a verdict never depends on the machine. */
    private static final class CountedText implements CharSequence {
        private final String text;
        private int reads;

        CountedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MAX_READS) {
                throw new TooSlow();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            // With transparent bounds, a look-around asks for this, and may read nothing.
            if (++reads > MAX_READS) {
                throw new TooSlow();
            }
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private final String source;
    private final Pattern pattern;

    private BoundedPattern(String source, Pattern pattern) {
        this.source = source;
        this.pattern = pattern;
    }

    /**
     * Compiles it with .NET's meaning of letters and of a line's end.
     *
     * @throws IllegalArgumentException saying what is wrong with it
     */
    public static BoundedPattern compile(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "a pattern may have at most " + MAX_LENGTH + " characters");
        }
        // Groups can backtrack without reading, so an empty look-ahead before each is counted.
        var counted =
                GROUP_START
                        .matcher(text)
                        .replaceAll(found -> found.group(1) == null ? "(?=)(" : "$1");
        try {
            return new BoundedPattern(
                    text,
                    Pattern.compile(counted, Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNIX_LINES));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "this is no regular expression: " + e.getDescription(), e);
        }
    }

    /** Throws {@link TooSlow} if it takes too many steps. */
    public boolean isFoundIn(String text) {
        try {
            return pattern.matcher(new CountedText(text))
                    .useTransparentBounds(true)
                    .useAnchoringBounds(false)
                    .find();
        } catch (StackOverflowError _) {
            throw new TooSlow();
        }
    }

    @Override
    public String toString() {
        return "/" + source + "/";
    }
}
