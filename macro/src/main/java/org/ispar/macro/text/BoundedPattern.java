package org.ispar.macro.text;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A user's regular expression, which is given up on if it backtracks without end. */
public final class BoundedPattern {
    /**
     * Characters read in one search. Real patterns on the longest real texts read under 100,000.
     */
    private static final int MAX_READS = 2_000_000;

    private static final int MAX_LENGTH = 20_000;

    private static final String ENDLESS = "a pattern in it backtracks without end";

    /** An escape or a class, which is passed over; or else the start of a group. */
    private static final Pattern GROUP_START =
            Pattern.compile("(\\\\.|\\[\\^?]?(?:\\\\.|[^]\\\\])*+])|\\(");

    /** The search was given up on. */
    public static final class GivenUp extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private GivenUp(String why) {
            super(why, null, false, false);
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
                throw new GivenUp(ENDLESS);
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            // With transparent bounds, a look-around asks for this, and may read nothing.
            if (++reads > MAX_READS) {
                throw new GivenUp(ENDLESS);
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
    private final @Nullable Pattern pattern;

    private BoundedPattern(String source, @Nullable Pattern pattern) {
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

    /** One that can't be compiled, on which every search is given up. */
    public static BoundedPattern unreadable(String text) {
        return new BoundedPattern(text, null);
    }

    /** Throws {@link GivenUp}, which says why, if there is no answer. */
    public boolean isFoundIn(String text) {
        if (pattern == null) {
            throw new GivenUp("a pattern in it can't be read");
        }
        try {
            return pattern.matcher(new CountedText(text))
                    .useTransparentBounds(true)
                    .useAnchoringBounds(false)
                    .find();
        } catch (StackOverflowError _) {
            throw new GivenUp(ENDLESS);
        }
    }

    @Override
    public String toString() {
        return "/" + source + "/";
    }
}
