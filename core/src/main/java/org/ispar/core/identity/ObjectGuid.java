package org.ispar.core.identity;

import org.jspecify.annotations.Nullable;

/**
 * The server's name for an object. The server may give it to another object later.
 *
 * @param value the 32 bits on the wire, unsigned
 */
public record ObjectGuid(int value) implements Comparable<ObjectGuid> {
    /** What the wire carries for "no object". */
    public static final ObjectGuid NONE = new ObjectGuid(0);

    private static final int PLAYER_RANGE = 0x5;

    /**
     * Reads hex digits, with or without {@code 0x}.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static ObjectGuid parse(String text) {
        return new ObjectGuid(HexWord.parse(text, "a guid"));
    }

    /** Whether this is {@link #NONE}. */
    public boolean isNone() {
        return value == 0;
    }

    /** Whether this lies in the range that servers give to players' characters. */
    public boolean isPlayer() {
        return value >>> 28 == PLAYER_RANGE;
    }

    @Override
    public int compareTo(ObjectGuid other) {
        return Integer.compareUnsigned(value, other.value);
    }

    // A record's own two go through method handles, which are slow until fully compiled, and every
    // table of the world is keyed by guid.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectGuid guid && guid.value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return HexWord.format(value);
    }
}
