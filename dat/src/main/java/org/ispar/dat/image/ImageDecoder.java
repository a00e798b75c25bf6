package org.ispar.dat.image;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.ispar.core.wire.LittleEndian;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;

/**
 * Turns a RenderSurface into pixels. Its size is checked against its bytes before anything is
 * allocated.
 */
final class ImageDecoder {
    /** The longest side that is decoded. The retail game's images stay within 2,048. */
    static final int MAX_SIDE = 4096;

    /** On a clip map, the palette's first colours are holes. */
    private static final int CLIPPED_COLORS = 8;

    private final RenderSurface image;
    private final byte[] data;

    ImageDecoder(RenderSurface image) {
        this.image = image;
        this.data = image.data().toArray();
    }

    static void checkSize(int width, int height) throws BadImage {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new BadImage("an image of " + width + " by " + height + " pixels is impossible");
        }
    }

    /**
     * The pixels of an image that has no palette. A format of one channel comes out as opaque grey.
     */
    Pixels direct() throws BadImage {
        var format = image.format();
        if (format.equals(PixelFormat.JPEG)) {
            return Jpeg.decode(data);
        }
        var dxt = Dxt.of(format);
        if (dxt != null) {
            requireBytes(dxt.size(image.width(), image.height()));
            return dxt.decode(data, image.width(), image.height());
        }
        if (format.equals(PixelFormat.A8R8G8B8)) {
            return each(4, at -> LittleEndian.getInt(data, at));
        } else if (format.equals(PixelFormat.X8R8G8B8)) {
            return each(4, at -> Argb.OPAQUE | LittleEndian.getInt(data, at));
        } else if (format.equals(PixelFormat.R8G8B8)) {
            return each(3, at -> Argb.rgb(u8(at + 2), u8(at + 1), u8(at)));
        } else if (format.equals(PixelFormat.LANDSCAPE_RGB)) {
            return each(3, at -> Argb.rgb(u8(at), u8(at + 1), u8(at + 2)));
        } else if (format.equals(PixelFormat.R5G6B5)) {
            return each(2, at -> Argb.of565(LittleEndian.getU16(data, at)));
        } else if (format.equals(PixelFormat.A4R4G4B4)) {
            return each(2, at -> Argb.of4444(LittleEndian.getU16(data, at)));
        } else if (format.equals(PixelFormat.A8) || format.equals(PixelFormat.LANDSCAPE_ALPHA)) {
            return each(1, at -> Argb.grey(u8(at)));
        }
        throw new BadImage("its pixel format, " + format + ", is not one of the game's");
    }

    /** The pixels of an image that has a palette. */
    Pixels indexed(ColorTable colors, boolean clipMap) throws BadImage {
        boolean wide = image.format().equals(PixelFormat.INDEX16);
        var pixels =
                (wide
                                ? each(2, at -> LittleEndian.getU16(data, at))
                                : each(1, at -> colors.indexOfByte(u8(at))))
                        .toArray();
        for (int i = 0; i < pixels.length; i++) {
            int index = pixels[i];
            if (index >= colors.size()) {
                throw new BadImage(
                        "it uses colour " + index + " of a palette that has " + colors.size());
            }
            pixels[i] = clipMap && index < CLIPPED_COLORS ? 0 : colors.get(index);
        }
        return new Pixels(image.width(), image.height(), pixels);
    }

    private Pixels each(int bytesPerPixel, IntUnaryOperator pixelAt) throws BadImage {
        requireBytes((long) image.width() * image.height() * bytesPerPixel);
        var pixels = new int[image.width() * image.height()];
        Arrays.setAll(pixels, index -> pixelAt.applyAsInt(index * bytesPerPixel));
        return new Pixels(image.width(), image.height(), pixels);
    }

    private void requireBytes(long needed) throws BadImage {
        checkSize(image.width(), image.height());
        if (data.length < needed) {
            throw new BadImage(
                    "an image of "
                            + image.width()
                            + " by "
                            + image.height()
                            + " pixels needs "
                            + needed
                            + " bytes, and it has "
                            + data.length);
        }
    }

    private int u8(int at) {
        return data[at] & 0xFF;
    }
}
