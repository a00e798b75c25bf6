package org.ispar.dat.terrain;

import org.ispar.dat.record.land.LandBlock;

/**
 * What the corners of a cell are made of. They go counter-clockwise from the south-west, and a set
 * of them has bit n for corner n.
 *
 * @param key all of it in one word, as the game packs it to pick a mask
 */
record Corners(int key) {
    static final int COUNT = 4;
    static final int SOUTH_WEST = 1;
    static final int SOUTH_EAST = 2;
    static final int NORTH_EAST = 4;
    static final int NORTH_WEST = 8;
    static final int ALL = 15;

    private static final int FULL_DETAIL = 1 << 28;

    static Corners of(LandBlock block, int column, int row) {
        int key = FULL_DETAIL;
        for (int corner = 0; corner < COUNT; corner++) {
            int x = column + (corner == 1 || corner == 2 ? 1 : 0);
            int y = row + corner / 2;
            key |= block.road(x, y) << roadShift(corner) | block.type(x, y) << typeShift(corner);
        }
        return new Corners(key);
    }

    /** A set of corners after a quarter turn counter-clockwise. */
    static int turned(int corners) {
        return (corners << 1 | corners >> 3) & ALL;
    }

    int type(int corner) {
        return key >> typeShift(corner) & 0x1F;
    }

    /** The set of corners that have a road. */
    int roads() {
        int roads = 0;
        for (int corner = 0; corner < COUNT; corner++) {
            if ((key >> roadShift(corner) & 3) != 0) {
                roads |= 1 << corner;
            }
        }
        return roads;
    }

    private static int typeShift(int corner) {
        return 15 - 5 * corner;
    }

    private static int roadShift(int corner) {
        return 26 - 2 * corner;
    }
}
