package org.ispar.window.draw;

import org.ispar.dat.image.Pixels;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;

/** How a surface meets what is behind it. */
public enum Blend {
    SOLID,
    /** Solid, but for its clear pixels. */
    CUT_OUT,
    /** A clip map that is blended, and yet hides what is drawn behind it later. */
    BLENDED_CUT_OUT,
    /** A clip map that adds its light, and likewise hides. */
    ADDITIVE_CUT_OUT,
    TRANSLUCENT,
    ADDITIVE;

    /** Retail takes any more translucency than this as if the surface had the flag for it. */
    private static final float LEAST_TRANSLUCENCY = 0.0002f;

    /** On a clip map, a pixel with less alpha is a hole. */
    private static final int LEAST_CLIP_ALPHA = 200;

    private static final int OPAQUE = 0xFF000000;

    public static Blend of(Surface surface, boolean hasOpaquePixels) {
        var flags = surface.flags();
        boolean isClipped = flags.has(SurfaceFlags.CLIP_MAP);
        // A translucent clip map is blended even if it says additive, as the dome of clouds does.
        if (flags.has(SurfaceFlags.ADDITIVE) && !(isTranslucent(surface) && isClipped)) {
            return isClipped ? ADDITIVE_CUT_OUT : ADDITIVE;
        }
        if (hasOpaquePixels && opacity(surface) == 1 && !flags.has(SurfaceFlags.ADDITIVE)) {
            return SOLID;
        }
        if (isTranslucent(surface)) {
            return TRANSLUCENT;
        }
        if (usesAlpha(flags)) {
            return isClipped ? BLENDED_CUT_OUT : TRANSLUCENT;
        }
        return isClipped ? CUT_OUT : SOLID;
    }

    /** From 0 to 1. */
    public static float opacity(Surface surface) {
        return isTranslucent(surface) ? Math.clamp(1 - surface.translucency(), 0f, 1f) : 1;
    }

    /**
     * An image with only the alpha that its surface obeys. Holes are cut before mipmaps are made,
     * or retail's high threshold would eat the leaves of distant trees.
     */
    public static Pixels withUsedAlpha(Surface surface, Pixels image) {
        var flags = surface.flags();
        boolean isClipped = flags.has(SurfaceFlags.CLIP_MAP);
        if (image.isOpaque()
                || (isTranslucent(surface) && (isClipped || !flags.has(SurfaceFlags.ADDITIVE)))) {
            return image;
        }
        int least = isClipped ? LEAST_CLIP_ALPHA : 0;
        int added = usesAlpha(flags) ? 0 : OPAQUE;
        return Pixels.of(
                image.width(),
                image.height(),
                (x, y) -> image.at(x, y) >>> 24 < least ? 0 : image.at(x, y) | added);
    }

    boolean writesDepth() {
        return this != TRANSLUCENT && this != ADDITIVE;
    }

    boolean adds() {
        return this == ADDITIVE || this == ADDITIVE_CUT_OUT;
    }

    private static boolean isTranslucent(Surface surface) {
        return surface.flags().has(SurfaceFlags.TRANSLUCENT)
                || surface.translucency() > LEAST_TRANSLUCENCY;
    }

    private static boolean usesAlpha(SurfaceFlags flags) {
        return flags.has(SurfaceFlags.ALPHA) || flags.has(SurfaceFlags.INVERSE_ALPHA);
    }
}
