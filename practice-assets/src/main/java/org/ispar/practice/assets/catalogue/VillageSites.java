package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.LandblockId;

/**
 * Landblocks of level grass at height 0, out of each other's sight, for the server's copies of the
 * village.
 */
public final class VillageSites {
    private static final int FIRST = 0x10;
    private static final int APART = 4;
    private static final int PER_ROW = 24;

    /** As many as fit south-west of the islands. */
    public static final int COUNT = PER_ROW * 20;

    private VillageSites() {}

    /** Sites are numbered from 0. */
    public static LandblockId landblock(int site) {
        return new LandblockId(FIRST + site % PER_ROW * APART, FIRST + site / PER_ROW * APART);
    }
}
