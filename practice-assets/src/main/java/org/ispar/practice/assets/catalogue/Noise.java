package org.ispar.practice.assets.catalogue;

/** Seeded noise in plain arithmetic, so that every machine gets the same numbers. */
public final class Noise {
    private Noise() {}

    /** From 0 up to 1, unrelated from one point to the next. */
    public static double white(int seed, int x, int y) {
        int hash = seed * 0x632BE5AB + x * 0x85EBCA6B + y * 0xC2B2AE35;
        hash = (hash ^ (hash >>> 16)) * 0x7FEB352D;
        hash = (hash ^ (hash >>> 15)) * 0x846CA68B;
        return ((hash ^ (hash >>> 16)) >>> 8) / (double) (1 << 24);
    }

    /** From 0 up to 1, changing smoothly over a distance of about 1. */
    public static double smooth(int seed, double x, double y) {
        return tiled(seed, x, y, Integer.MAX_VALUE);
    }

    /** Smooth noise that repeats after {@code period} along both axes. */
    public static double tiled(int seed, double x, double y, int period) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        int west = Math.floorMod(column, period);
        int east = Math.floorMod(column + 1, period);
        int south = Math.floorMod(row, period);
        int north = Math.floorMod(row + 1, period);
        double across = ease(0, 1, x - column);
        double low = mix(white(seed, west, south), white(seed, east, south), across);
        double high = mix(white(seed, west, north), white(seed, east, north), across);
        return mix(low, high, ease(0, 1, y - row));
    }

    /** 0 at {@code from}, 1 at {@code to}, and a smooth step between. */
    public static double ease(double from, double to, double value) {
        double t = Math.clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }

    public static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
