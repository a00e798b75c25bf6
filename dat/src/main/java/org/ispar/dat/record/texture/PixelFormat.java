package org.ispar.dat.record.texture;

import org.ispar.core.value.Named;

/**
 * How an image's pixels are stored. Channels are named from the highest bits of a little-endian
 * word.
 */
public final class PixelFormat extends Named {
    public static final PixelFormat R8G8B8 = new PixelFormat(20);
    public static final PixelFormat A8R8G8B8 = new PixelFormat(21);
    public static final PixelFormat X8R8G8B8 = new PixelFormat(22);
    public static final PixelFormat R5G6B5 = new PixelFormat(23);
    public static final PixelFormat A4R4G4B4 = new PixelFormat(26);
    public static final PixelFormat A8 = new PixelFormat(28);
    public static final PixelFormat P8 = new PixelFormat(41);
    public static final PixelFormat INDEX16 = new PixelFormat(101);

    /** Unlike {@link #R8G8B8}, red is the first byte. */
    public static final PixelFormat LANDSCAPE_RGB = new PixelFormat(243);

    public static final PixelFormat LANDSCAPE_ALPHA = new PixelFormat(244);
    public static final PixelFormat JPEG = new PixelFormat(500);
    public static final PixelFormat DXT1 = new PixelFormat(0x31545844);
    public static final PixelFormat DXT3 = new PixelFormat(0x33545844);
    public static final PixelFormat DXT5 = new PixelFormat(0x35545844);

    private PixelFormat(int value) {
        super(value);
    }

    /** The format with this number, named or not. */
    public static PixelFormat of(int value) {
        return canonical(new PixelFormat(value));
    }
}
