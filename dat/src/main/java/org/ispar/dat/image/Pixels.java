package org.ispar.dat.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable image of ARGB pixels, not premultiplied, in rows from the top. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;

    /** Takes the array over. */
    Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** An image whose pixel at each x and y is the function's value there. */
    public static Pixels of(int width, int height, IntBinaryOperator pixel) {
        var argb = new int[Math.multiplyExact(width, height)];
        Arrays.setAll(argb, index -> pixel.applyAsInt(index % width, index / width));
        return new Pixels(width, height, argb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** One pixel; outside the image it is clear. */
    public int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : argb[y * width + x];
    }

    /** Whether nothing shows through any pixel. */
    public boolean isOpaque() {
        return Arrays.stream(argb).allMatch(pixel -> Argb.alpha(pixel) == Argb.FULL);
    }

    /** A copy of the pixels. */
    public int[] toArray() {
        return argb.clone();
    }

    /** Appends four bytes a pixel, red first and alpha last, as GL takes them. */
    public void putRgba(ByteBuffer target) {
        boolean bigEndian = target.order() == ByteOrder.BIG_ENDIAN;
        for (int pixel : argb) {
            int rgba = Integer.rotateLeft(pixel, 8);
            target.putInt(bigEndian ? rgba : Integer.reverseBytes(rgba));
        }
    }

    /** This image with another drawn over its top left. */
    public Pixels under(Pixels top) {
        return of(width, height, (x, y) -> Argb.over(top.at(x, y), at(x, y)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pixels pixels
                && width == pixels.width
                && Arrays.equals(argb, pixels.argb);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(argb);
    }

    @Override
    public String toString() {
        return width + " by " + height + " pixels";
    }
}
