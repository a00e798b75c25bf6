package org.ispar.testdats;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.SurfaceTexture;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.Images;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.paint.Picture;
import org.jspecify.annotations.Nullable;

/** Images in formats and places that the practice world has none of. */
final class OddImages {
    static final RenderSurface HIGH_RESOLUTION =
            new RenderSurface(
                    new DataId(0x0600F000),
                    0,
                    1,
                    1,
                    PixelFormat.R8G8B8,
                    Bytes.copyOf(new byte[] {0, -1, 0}),
                    null);

    private OddImages() {}

    static DataId plain(RecordSet records, int argb) {
        return Images.WITH_ALPHA.texture(records, new Picture(4, (_, _) -> argb));
    }

    /** Each row is twice the first colour, which is black, and twice the clear one. */
    static DataId halfBlackDxt(RecordSet records) {
        return texture(
                records, 4, PixelFormat.DXT1, HexFormat.of().parseHex("0000fffff0f0f0f0"), null);
    }

    static DataId highResolution(RecordSet records) {
        var low = Images.OPAQUE.image(records, new Picture(4, (_, _) -> 0xFF0000));
        return records.add(
                IdRange.SURFACE_TEXTURE,
                id -> new SurfaceTexture(id, List.of(HIGH_RESOLUTION.id(), low)));
    }

    /** Colour 8 of a palette. */
    static DataId indexed(RecordSet records, DataId palette) {
        return texture(records, 1, PixelFormat.INDEX16, new byte[] {8, 0}, palette);
    }

    static DataId progressiveJpeg(RecordSet records) {
        var image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 16, 16, IntStream.generate(() -> 0xFF0000).limit(256).toArray(), 0, 16);
        var writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        var options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texture(records, 0, PixelFormat.JPEG, bytes.toByteArray(), null);
    }

    private static DataId texture(
            RecordSet records,
            int side,
            PixelFormat format,
            byte[] data,
            @Nullable DataId palette) {
        var image =
                records.add(
                        IdRange.RENDER_SURFACE,
                        id ->
                                new RenderSurface(
                                        id, 0, side, side, format, Bytes.copyOf(data), palette));
        return records.add(IdRange.SURFACE_TEXTURE, id -> new SurfaceTexture(id, List.of(image)));
    }
}
