package org.ispar.core.identity;

/**
 * One square of the world's grid, or the dungeon that is filed under it.
 *
 * @param x the column, 0 to 255, rising to the east
 * @param y the row, 0 to 255, rising to the north
 */
public record LandblockId(int x, int y) {
    /** The length of a side, in metres. */
    public static final int SIZE = 192;

    /** The last column and row that the game uses. */
    public static final int LAST = 0xFE;

    /** Checks that both numbers fit a byte. */
    public LandblockId {
        if ((x | y) >>> 8 != 0) {
            throw new IllegalArgumentException("there is no landblock at " + x + ", " + y);
        }
    }

    /** The cell of this landblock with the given low 16 bits. */
    public CellId cell(int index) {
        return new CellId(x << 24 | y << 16 | (index & 0xFFFF));
    }

    /** The outdoor cell that holds a point, or the nearest one if the point lies outside. */
    public CellId outdoorCellAt(double localX, double localY) {
        // Rounded as a position keeps them, so that the two agree on an edge.
        int last = CellId.PER_SIDE - 1;
        int column = Math.clamp((int) ((float) localX / CellId.OUTDOOR_SIZE), 0, last);
        int row = Math.clamp((int) ((float) localY / CellId.OUTDOOR_SIZE), 0, last);
        return cell(1 + column * CellId.PER_SIDE + row);
    }

    /** How many landblocks apart two are, where a diagonal neighbour counts as one. */
    public int stepsTo(LandblockId other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }

    @Override
    public String toString() {
        return "0x%02X%02X".formatted(x, y);
    }
}
