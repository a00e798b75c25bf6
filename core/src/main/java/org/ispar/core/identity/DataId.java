package org.ispar.core.identity;

/**
 * The name of a record in the game's DAT files.
 *
 * @param value the 32 bits, unsigned; in the portal file the top byte tells the kind of record
 */
public record DataId(int value) implements Comparable<DataId> {
    /** What the wire and the files carry for "no record". */
    public static final DataId NONE = new DataId(0);

    /**
     * Reads hex digits, with or without {@code 0x}.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static DataId parse(String text) {
        return new DataId(HexWord.parse(text, "a data id"));
    }

    /** Whether this is {@link #NONE}. */
    public boolean isNone() {
        return value == 0;
    }

    @Override
    public int compareTo(DataId other) {
        return Integer.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return HexWord.format(value);
    }
}
