package org.ispar.practice.assets.paint;

/** A square of pixels, in rows from the top. */
public final class Picture {
    /** A colour for each place, where u runs right and v down, both from 0 to 1. */
    @FunctionalInterface
    public interface Painter {
        int colourAt(double u, double v);
    }

    private final int size;
    private final int[] pixels;

    /** Asks the painter about the middle of each pixel. */
    public Picture(int size, Painter painter) {
        this.size = size;
        pixels = new int[size * size];
        for (int i = 0; i < pixels.length; i++) {
            int row = i / size;
            pixels[i] = painter.colourAt((i % size + 0.5) / size, (row + 0.5) / size);
        }
    }

    public int size() {
        return size;
    }

    /** One byte of each pixel for each shift, in turn: 24 is alpha, 16 red, 8 green and 0 blue. */
    public byte[] bytes(int... shifts) {
        var bytes = new byte[pixels.length * shifts.length];
        int at = 0;
        for (int pixel : pixels) {
            for (int shift : shifts) {
                bytes[at++] = (byte) (pixel >> shift);
            }
        }
        return bytes;
    }
}
