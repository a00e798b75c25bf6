package org.ispar.core.identity;

/**
 * A row of the game's title table.
 *
 * @param value the title's number
 */
public record TitleId(int value) implements Comparable<TitleId> {
    @Override
    public int compareTo(TitleId other) {
        return Integer.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return Integer.toUnsignedString(value);
    }
}
