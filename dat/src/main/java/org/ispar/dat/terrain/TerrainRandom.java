package org.ispar.dat.terrain;

/**
 * The game's pseudo-random numbers for one vertex of the world's grid. Client and server compute
 * the same ones, so none is sent. All the arithmetic wraps at 32 bits.
 */
record TerrainRandom(int x, int y) {
    /** What is drawn for each item of a Scene. */
    enum Draw {
        PRESENCE(23399),
        SCALE(32593),
        OFFSET_X(45773),
        HEADING(63127),
        OFFSET_Y(72719);

        private final int salt;

        Draw(int salt) {
            this.salt = salt;
        }
    }

    private static final int X_FACTOR = 1109124029;
    private static final int Y_FACTOR = 1813693831;

    static boolean cutsFromSouthWest(int x, int y) {
        return x * y * 0x0CCAC033 - x * 0x421BE3BD + y * 0x6C1AC587 - 0x519B8F25 < 0;
    }

    /** Which of so many masks a cell with this key gets. */
    static int mask(int key, int count) {
        return pick(1379576222 * key - 1372186442, count);
    }

    /** Which of so many Scenes grows here. */
    int scene(int count) {
        return pick(y * (712977289 * x + Y_FACTOR) - X_FACTOR * x + 2139937281, count);
    }

    /** How far the Scene is turned counter-clockwise. */
    int quarterTurns() {
        return pick(Y_FACTOR * y - x * (1870387557 * y + X_FACTOR) - 402451965, 4);
    }

    /** A number from 0 up to 1. */
    double draw(Draw what, int item) {
        int word =
                Y_FACTOR * y
                        - X_FACTOR * x
                        - (item + what.salt) * (1360117743 * x * y + 1888038839);
        return Integer.toUnsignedLong(word) * 0x1p-32;
    }

    private static int pick(int word, int count) {
        return (int) ((Integer.toUnsignedLong(word) * count) >>> 32);
    }
}
