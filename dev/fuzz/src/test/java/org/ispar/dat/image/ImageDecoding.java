package org.ispar.dat.image;

import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.RenderSurface;

/** The way in to the image decoder for an image that is in no file. */
public final class ImageDecoding {
    private ImageDecoding() {}

    /** Whether the image has pixels; false if it is refused. */
    public static boolean hasPixels(RenderSurface image, Palette palette) {
        try {
            var decoder = new ImageDecoder(image);
            var pixels =
                    image.defaultPalette() == null
                            ? decoder.direct()
                            : decoder.indexed(new ColorTable(palette), true);
            return pixels.width() > 0;
        } catch (BadImage _) {
            return false;
        }
    }
}
