package org.ispar.dat.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a JPEG, at the size that it gives itself. */
final class Jpeg {
    /** Each block of 8 by 8 pixels takes at least a bit, so a header that claims more is false. */
    private static final int MAX_PIXELS_PER_BYTE = 512;

    private Jpeg() {}

    static Pixels decode(byte[] data) throws BadImage {
        var reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        // ImageIO's own choice of stream would write a temporary file.
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(data))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            ImageDecoder.checkSize(width, height);
            if ((long) width * height > (long) data.length * MAX_PIXELS_PER_BYTE) {
                throw new BadImage(
                        "a JPEG of "
                                + data.length
                                + " bytes can't hold "
                                + width
                                + " by "
                                + height
                                + " pixels");
            }
            return pixels(reader.read(0));
        } catch (IOException | RuntimeException e) { // The JDK's reader throws either on bad bytes.
            throw new BadImage("it is not a readable JPEG: " + e.getMessage());
        } finally {
            reader.dispose();
        }
    }

    private static Pixels pixels(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        var raster = image.getRaster();
        if (raster.getNumBands() == 1) {
            // getRGB would take grey as linear light, and brighten it.
            return Pixels.of(width, height, (x, y) -> Argb.grey(raster.getSample(x, y, 0)));
        }
        return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }
}
