package org.ispar.window.gpu;

import java.util.ArrayList;
import java.util.List;
import org.ispar.dat.image.Pixels;

/** An image and all its halvings, ready to upload. Making them needs no GL, so a worker does it. */
public final class Mipmaps {
    private final int width;
    private final int height;
    private final boolean isOpaque;
    private final List<int[]> levels = new ArrayList<>();

    public Mipmaps(Pixels image) {
        width = image.width();
        height = image.height();
        isOpaque = image.isOpaque();
        var level = isOpaque ? image : bled(image);
        levels.add(level.toArray());
        while (level.width() > 1 || level.height() > 1) {
            level = halved(level);
            levels.add(level.toArray());
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isOpaque() {
        return isOpaque;
    }

    /** About what it takes, here or on the GPU. */
    public int bytes() {
        return width * height * Integer.BYTES * 4 / 3;
    }

    List<int[]> levels() {
        return levels;
    }

    /**
     * Gives clear pixels their neighbours' colour, or filtering would draw a dark edge round every
     * leaf.
     */
    private static Pixels bled(Pixels image) {
        return Pixels.of(
                image.width(),
                image.height(),
                (x, y) ->
                        image.at(x, y) >>> 24 != 0
                                ? image.at(x, y)
                                : mean(
                                                image.at(x - 1, y),
                                                image.at(x + 1, y),
                                                image.at(x, y - 1),
                                                image.at(x, y + 1))
                                        & 0xFFFFFF);
    }

    private static Pixels halved(Pixels image) {
        int right = Math.min(1, image.width() - 1);
        int down = Math.min(1, image.height() - 1);
        return Pixels.of(
                Math.max(1, image.width() / 2),
                Math.max(1, image.height() / 2),
                (x, y) ->
                        mean(
                                image.at(2 * x, 2 * y),
                                image.at(2 * x + right, 2 * y),
                                image.at(2 * x, 2 * y + down),
                                image.at(2 * x + right, 2 * y + down)));
    }

    /** Each colour counts as much as it is opaque. */
    private static int mean(int a, int b, int c, int d) {
        int alpha = (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24);
        int mean = ((alpha + 2) / 4) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = weighed(a, shift) + weighed(b, shift) + weighed(c, shift) + weighed(d, shift);
            mean |= ((sum + alpha / 2 + 2) / (alpha + 4)) << shift;
        }
        return mean;
    }

    private static int weighed(int argb, int shift) {
        return (argb >> shift & 0xFF) * ((argb >>> 24) + 1);
    }
}
