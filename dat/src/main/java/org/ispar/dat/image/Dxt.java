package org.ispar.dat.image;

import org.ispar.core.wire.LittleEndian;
import org.ispar.dat.record.texture.PixelFormat;
import org.jspecify.annotations.Nullable;

/** The S3TC formats: blocks of 4 by 4 pixels, each with two colours and two between them. */
enum Dxt {
    DXT1(8),
    DXT3(16),
    DXT5(16);

    private static final int SIDE = 4;
    private static final int COLOR_BYTES = 8;

    private final int blockSize;

    Dxt(int blockSize) {
        this.blockSize = blockSize;
    }

    static @Nullable Dxt of(PixelFormat format) {
        if (format.equals(PixelFormat.DXT1)) {
            return DXT1;
        }
        if (format.equals(PixelFormat.DXT3)) {
            return DXT3;
        }
        return format.equals(PixelFormat.DXT5) ? DXT5 : null;
    }

    /** The bytes of an image. */
    long size(int width, int height) {
        return (long) Math.ceilDiv(width, SIDE) * Math.ceilDiv(height, SIDE) * blockSize;
    }

    Pixels decode(byte[] data, int width, int height) {
        var pixels = new int[width * height];
        var colors = new int[4];
        int block = 0;
        for (int top = 0; top < height; top += SIDE) {
            for (int left = 0; left < width; left += SIDE) {
                int colorsAt = block + blockSize - COLOR_BYTES;
                readColors(data, colorsAt, colors);
                int picks = LittleEndian.getInt(data, colorsAt + 4);
                long alphas =
                        Integer.toUnsignedLong(LittleEndian.getInt(data, block))
                                | (long) LittleEndian.getInt(data, block + 4) << 32;
                for (int i = 0; i < SIDE * SIDE; i++) {
                    int x = left + i % SIDE;
                    int y = top + i / SIDE;
                    int color = colors[picks >>> (2 * i) & 3];
                    if (x < width && y < height) {
                        pixels[y * width + x] = withAlpha(color, alphas, i);
                    }
                }
                block += blockSize;
            }
        }
        return new Pixels(width, height, pixels);
    }

    private void readColors(byte[] data, int at, int[] colors) {
        int first = LittleEndian.getU16(data, at);
        int second = LittleEndian.getU16(data, at + 2);
        colors[0] = Argb.of565(first);
        colors[1] = Argb.of565(second);
        boolean hasClear = this == DXT1 && first <= second;
        colors[2] = Argb.mix(colors[0], hasClear ? 1 : 2, colors[1], 1);
        colors[3] = hasClear ? 0 : Argb.mix(colors[0], 1, colors[1], 2);
    }

    private int withAlpha(int color, long alphas, int pixel) {
        return switch (this) {
            case DXT1 -> color;
            case DXT3 -> Argb.withAlpha(color, (int) (alphas >>> (4 * pixel) & 0xF) * 0x11);
            case DXT5 -> Argb.withAlpha(color, rampAlpha(alphas, pixel));
        };
    }

    /** Two alphas and six steps between them; or four steps, and then clear and opaque. */
    private static int rampAlpha(long alphas, int pixel) {
        int first = (int) alphas & 0xFF;
        int second = (int) alphas >> 8 & 0xFF;
        int pick = (int) (alphas >>> (16 + 3 * pixel)) & 7;
        int steps = first > second ? 7 : 5;
        if (pick < 2) {
            return pick == 0 ? first : second;
        }
        if (pick > steps) {
            return pick == 6 ? 0 : Argb.FULL;
        }
        return (first * (steps + 1 - pick) + second * (pick - 1)) / steps;
    }
}
