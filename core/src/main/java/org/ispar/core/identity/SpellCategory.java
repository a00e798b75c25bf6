package org.ispar.core.identity;

/**
 * A family of spells, of which only the strongest in force counts.
 *
 * @param value the game's number for it
 */
public record SpellCategory(int value) {
    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
