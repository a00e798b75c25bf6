package org.ispar.core.identity;

/**
 * The server's template that an object was made from.
 *
 * @param value the 32 bits, unsigned
 */
public record WeenieClassId(int value) {
    @Override
    public String toString() {
        return HexWord.format(value);
    }
}
