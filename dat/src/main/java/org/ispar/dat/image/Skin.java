package org.ispar.dat.image;

import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;

/**
 * A Surface as one object wears it. Equal skins have equal pixels, so it can key a cache of
 * textures.
 *
 * @param texture the SurfaceTexture that it shows, which may be a swapped one; none for a plain
 *     colour
 */
public record Skin(Surface surface, DataId texture, Recoloring recoloring) {
    /** A plain grey, for a Surface that is missing or damaged. */
    public static final Skin MISSING =
            of(new Surface(SurfaceFlags.SOLID, null, null, 0xFF808080, 0, 0, 1));

    /** A Surface as it is stored. */
    public static Skin of(Surface surface) {
        return new Skin(
                surface,
                Objects.requireNonNullElse(surface.texture(), DataId.NONE),
                Recoloring.NONE);
    }
}
