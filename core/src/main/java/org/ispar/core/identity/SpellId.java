package org.ispar.core.identity;

/**
 * A row of the game's spell table.
 *
 * @param value the spell's number
 */
public record SpellId(int value) implements Comparable<SpellId> {
    @Override
    public int compareTo(SpellId other) {
        return Integer.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return Integer.toUnsignedString(value);
    }
}
