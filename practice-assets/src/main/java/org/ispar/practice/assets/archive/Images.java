package org.ispar.practice.assets.archive;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.value.Bytes;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.SurfaceTexture;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.paint.Picture;

/** Stores pictures, each in one of retail's pixel formats. */
public enum Images {
    OPAQUE(PixelFormat.R8G8B8.value()),
    WITH_ALPHA(PixelFormat.A8R8G8B8.value()),
    /** The pixels are indices into the base palette. */
    INDEXED(PixelFormat.INDEX16.value()),
    GROUND(PixelFormat.LANDSCAPE_RGB.value()),
    /** The pixels run from 0 to 255. */
    GROUND_MASK(PixelFormat.LANDSCAPE_ALPHA.value());

    private final int format;

    Images(int format) {
        this.format = format;
    }

    /** Adds a RenderSurface. */
    public DataId image(RecordSet records, DataId id, Picture picture) {
        byte[] bytes =
                switch (this) {
                    case OPAQUE -> picture.bytes(0, 8, 16);
                    case WITH_ALPHA -> picture.bytes(0, 8, 16, 24);
                    case INDEXED -> picture.bytes(0, 8);
                    case GROUND -> picture.bytes(16, 8, 0);
                    case GROUND_MASK -> picture.bytes(0);
                };
        var palette = this == INDEXED ? PracticeModel.PALETTE : null;
        return records.add(
                id,
                _ ->
                        new RenderSurface(
                                id,
                                0,
                                picture.size(),
                                picture.size(),
                                PixelFormat.of(format),
                                Bytes.copyOf(bytes),
                                palette));
    }

    public DataId image(RecordSet records, Picture picture) {
        return image(records, records.fresh(IdRange.RENDER_SURFACE), picture);
    }

    /** Adds a SurfaceTexture with its one image. */
    public DataId texture(RecordSet records, Picture picture) {
        var image = image(records, picture);
        return records.add(IdRange.SURFACE_TEXTURE, id -> new SurfaceTexture(id, List.of(image)));
    }
}
