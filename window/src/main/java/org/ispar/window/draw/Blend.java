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
        boolean isTranslucent = flags.has(SurfaceFlags.TRANSLUCENT);
        boolean isClipped = flags.has(SurfaceFlags.CLIP_MAP);
        // A translucent clip map is blended even if it says additive, as the dome of clouds does.
        if (flags.has(SurfaceFlags.ADDITIVE) && !(isTranslucent && isClipped)) {
            return ADDITIVE;
        }
        if (opacity(surface) < 1) {
            return TRANSLUCENT;
        }
        if (hasOpaquePixels && !flags.has(SurfaceFlags.ADDITIVE)) {
            return SOLID;
        }
        if (isTranslucent
                || flags.has(SurfaceFlags.ALPHA)
                || flags.has(SurfaceFlags.INVERSE_ALPHA)) {
            return TRANSLUCENT;
        }
        return isClipped ? CUT_OUT : SOLID;
    }

    /** From 0 to 1. A surface's translucency counts only if its flags say so. */
    public static float opacity(Surface surface) {
        return surface.flags().has(SurfaceFlags.TRANSLUCENT)
                ? Math.clamp(1 - surface.translucency(), 0f, 1f)
                : 1;
    }

    boolean hidesWhatIsBehind() {
        return this == SOLID || this == CUT_OUT;
    }
}
