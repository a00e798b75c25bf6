package org.ispar.core.identity;

/**
 * A square of ground or a room: the landblock in the high 16 bits, and the cell in the low ones.
 *
 * @param value the 32 bits, unsigned
 */
public record CellId(int value) implements Comparable<CellId> {
    /** The length of an outdoor cell's side, in metres. */
    public static final int OUTDOOR_SIZE = 24;

    /** Outdoor cells along a landblock's side. */
    public static final int PER_SIDE = 8;

    private static final int FIRST_INDOOR = 0x0100;
    private static final int LAST_INDOOR = 0xFFFD;

    /**
     * Reads hex digits, with or without {@code 0x}.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static CellId parse(String text) {
        return new CellId(HexWord.parse(text, "a cell"));
    }

    /** The landblock that the cell belongs to. */
    public LandblockId landblock() {
        return new LandblockId(value >>> 24, value >>> 16 & 0xFF);
    }

    /** The cell's number within its landblock. */
    public int index() {
        return value & 0xFFFF;
    }

    /** Whether this is a square of open ground. */
    public boolean isOutdoors() {
        return index() >= 1 && index() <= PER_SIDE * PER_SIDE;
    }

    /** Whether this is a room of a building or a dungeon. */
    public boolean isIndoors() {
        return index() >= FIRST_INDOOR && index() <= LAST_INDOOR;
    }

    /** Whether anything could stand in a cell with this id. */
    public boolean isPossible() {
        var landblock = landblock();
        return (isOutdoors() || isIndoors())
                && landblock.x() <= LandblockId.LAST
                && landblock.y() <= LandblockId.LAST;
    }

    @Override
    public int compareTo(CellId other) {
        return Integer.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return HexWord.format(value);
    }
}
