package org.ispar.practice.assets.paint;

/** Arithmetic on colours of the form {@code 0xRRGGBB}. */
public final class Colours {
    /** The alpha byte of a pixel that hides what is under it. */
    public static final int OPAQUE = 0xFF000000;

    private Colours() {}

    public static int scaled(int rgb, double brightness) {
        return of(red(rgb) * brightness, green(rgb) * brightness, blue(rgb) * brightness);
    }

    public static int mixed(int from, int to, double share) {
        double t = Math.clamp(share, 0, 1);
        return of(
                red(from) + (red(to) - red(from)) * t,
                green(from) + (green(to) - green(from)) * t,
                blue(from) + (blue(to) - blue(from)) * t);
    }

    /** An ARGB pixel; opacity runs from 0 to 1. */
    public static int seenThrough(int rgb, double opacity) {
        return channel(255 * opacity) << 24 | rgb;
    }

    public static int of(double red, double green, double blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    public static int red(int rgb) {
        return rgb >> 16 & 0xFF;
    }

    public static int green(int rgb) {
        return rgb >> 8 & 0xFF;
    }

    public static int blue(int rgb) {
        return rgb & 0xFF;
    }

    private static int channel(double value) {
        return Math.clamp((int) (value + 0.5), 0, 255);
    }
}
