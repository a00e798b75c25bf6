package org.ispar.dat.image;

import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.dat.record.texture.SurfaceTexture;
import org.jspecify.annotations.Nullable;

/**
 * Makes the pixels of images, textures and skins. It keeps none: callers keep what they upload.
 * Each method throws {@link DatException} if what it needs is missing or damaged. Safe on any
 * thread.
 */
public final class Textures {
    private final Dats dats;

    public Textures(Dats dats) {
        this.dats = dats;
    }

    /** A RenderSurface, with its default palette and no clipping. */
    public Pixels image(DataId renderSurface) {
        return decode(dats.get(RenderSurface.class, renderSurface), Recoloring.NONE, false);
    }

    /**
     * The largest image of a SurfaceTexture that the user has, with its default palette and no
     * clipping.
     */
    public Pixels texture(DataId surfaceTexture) {
        return decode(largest(surfaceTexture), Recoloring.NONE, false);
    }

    /**
     * A skin's final pixels; one pixel for a plain colour. Translucency and light are left to the
     * renderer.
     */
    public Pixels skin(Skin skin) {
        var surface = skin.surface();
        var color = surface.color();
        if (color != null) {
            // The stored alpha means nothing: a plain Surface is as clear as its translucency says.
            return new Pixels(1, 1, new int[] {Argb.OPAQUE | color});
        }
        var recoloring = skin.recoloring();
        if (recoloring.base().isNone() && surface.palette() != null) {
            recoloring = new Recoloring(surface.palette(), recoloring.ranges());
        }
        return decode(
                largest(skin.texture()), recoloring, surface.flags().has(SurfaceFlags.CLIP_MAP));
    }

    /** The palette that a SurfaceTexture's image names; none unless the image is indexed. */
    public DataId paletteOf(DataId surfaceTexture) {
        return Objects.requireNonNullElse(largest(surfaceTexture).defaultPalette(), DataId.NONE);
    }

    private RenderSurface largest(DataId surfaceTexture) {
        var images = dats.get(SurfaceTexture.class, surfaceTexture).images();
        if (images.isEmpty()) {
            throw dats.badRecord(surfaceTexture, "it lists no image");
        }
        for (var id : images.subList(0, images.size() - 1)) {
            var image = Dats.unlessDamaged(() -> dats.find(RenderSurface.class, id));
            if (image != null) {
                return image;
            }
        }
        return dats.get(RenderSurface.class, images.getLast());
    }

    private Pixels decode(RenderSurface image, Recoloring recoloring, boolean clipMap) {
        var decoder = new ImageDecoder(image);
        var own = image.defaultPalette();
        try {
            return own == null
                    ? decoder.direct()
                    : decoder.indexed(colors(own, recoloring), clipMap);
        } catch (BadImage e) {
            throw dats.badRecord(image.id(), String.valueOf(e.getMessage()));
        }
    }

    /** A palette that the server names and the user lacks changes nothing. */
    private ColorTable colors(DataId own, Recoloring recoloring) {
        var base = palette(recoloring.base());
        var colors = new ColorTable(base != null ? base : dats.get(Palette.class, own));
        for (var range : recoloring.ranges()) {
            var source = palette(range.palette());
            if (source != null) {
                colors.copyFrom(new ColorTable(source), range.firstColor(), range.colorCount());
            }
        }
        return colors;
    }

    private @Nullable Palette palette(DataId id) {
        return Dats.unlessDamaged(() -> dats.find(Palette.class, id));
    }
}
