package org.ispar.dat.image;

import java.util.Arrays;
import org.ispar.dat.record.texture.Palette;

/**
 * A palette as images use it. One of 256 colours is stretched to 2,048, each colour eight times.
 */
final class ColorTable {
    private static final int SHORT_SIZE = 256;
    private static final int STRETCH = 8;

    private final int stretch;
    private final int[] colors;

    ColorTable(Palette palette) {
        stretch = palette.colors().size() == SHORT_SIZE ? STRETCH : 1;
        colors = new int[palette.colors().size() * stretch];
        Arrays.setAll(colors, index -> palette.colors().get(index / stretch));
    }

    int size() {
        return colors.length;
    }

    int get(int index) {
        return colors[index];
    }

    /** Where the colour that a one-byte index names is, once the palette is stretched. */
    int indexOfByte(int index) {
        return index * stretch;
    }

    /** Takes a range from the same indices of another palette, as far as both reach. */
    void copyFrom(ColorTable source, int first, int count) {
        long end = Math.min((long) first + count, Math.min(size(), source.size()));
        for (int index = Math.max(0, first); index < end; index++) {
            colors[index] = source.colors[index];
        }
    }
}
