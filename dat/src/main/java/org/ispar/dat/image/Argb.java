package org.ispar.dat.image;

/** Arithmetic on one pixel. */
final class Argb {
    static final int FULL = 255;
    static final int OPAQUE = 0xFF000000;

    private Argb() {}

    static int alpha(int pixel) {
        return pixel >>> 24;
    }

    static int withAlpha(int pixel, int alpha) {
        return alpha << 24 | (pixel & ~OPAQUE);
    }

    static int rgb(int red, int green, int blue) {
        return OPAQUE | red << 16 | green << 8 | blue;
    }

    static int grey(int level) {
        return rgb(level, level, level);
    }

    /** Each channel's high bits are repeated in its low ones, so that white stays white. */
    static int of565(int word) {
        int red = word >> 11;
        int green = word >> 5 & 0x3F;
        int blue = word & 0x1F;
        return rgb(red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2);
    }

    static int of4444(int word) {
        return ((word & 0xF000) << 12 | (word & 0xF00) << 8 | (word & 0xF0) << 4 | (word & 0xF))
                * 0x11;
    }

    /** The opaque colour that is a weighted mean of two, rounded to the nearest. */
    static int mix(int first, int firstWeight, int second, int secondWeight) {
        int total = firstWeight + secondWeight;
        int mixed = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum =
                    (first >> shift & FULL) * firstWeight + (second >> shift & FULL) * secondWeight;
            mixed |= ((sum + total / 2) / total) << shift;
        }
        return mixed;
    }

    /** One pixel drawn over another. */
    static int over(int top, int bottom) {
        if (alpha(top) == 0) {
            return bottom;
        }
        int topWeight = alpha(top) * FULL;
        int bottomWeight = alpha(bottom) * (FULL - alpha(top));
        return withAlpha(
                mix(top, topWeight, bottom, bottomWeight),
                (topWeight + bottomWeight + FULL / 2) / FULL);
    }
}
