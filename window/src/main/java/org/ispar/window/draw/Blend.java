package org.ispar.window.draw;

import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;

/** How a surface meets what is behind it. */
public enum Blend {
    SOLID,
    /** Solid, but for its clear pixels. */
    CUT_OUT,
    TRANSLUCENT,
    ADDITIVE;

    public static Blend of(Surface surface, boolean hasOpaquePixels) {
        var flags = surface.flags();
        if (flags.has(SurfaceFlags.ADDITIVE)) {
            return ADDITIVE;
        }
        if (surface.translucency() > 0) {
            return TRANSLUCENT;
        }
        if (hasOpaquePixels) {
            return SOLID;
        }
        if (flags.has(SurfaceFlags.CLIP_MAP)) {
            return CUT_OUT;
        }
        return flags.has(SurfaceFlags.ALPHA)
                        || flags.has(SurfaceFlags.INVERSE_ALPHA)
                        || flags.has(SurfaceFlags.TRANSLUCENT)
                ? TRANSLUCENT
                : SOLID;
    }

    boolean hidesWhatIsBehind() {
        return this == SOLID || this == CUT_OUT;
    }
}
