package org.ispar.dat.record.geometry;

import java.util.List;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.I16;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A convex fan, counter-clockwise from the front.
 *
 * @param frontSurface an index into the surfaces of its GfxObj or EnvCell
 * @param frontUvs for each corner, which of that vertex's texture coordinates it uses
 */
@Wire
public record Polygon(
        @U8 int cornerCount,
        @U8 int stippling,
        int sides,
        @I16 int frontSurface,
        @I16 int backSurface,
        @Count(by = "cornerCount") List<@U16 Integer> vertexIds,
        @If("hasFrontUvs") @Nullable @Count(by = "cornerCount") List<@U8 Integer> frontUvs,
        @If("hasBackUvs") @Nullable @Count(by = "cornerCount") List<@U8 Integer> backUvs) {
    public static final int ONE_SIDED = 0;

    /** The back looks like the front. */
    public static final int TWO_SIDED = 1;

    /** The back has a surface and texture coordinates of its own. */
    public static final int OWN_BACK = 2;

    /** A stippling bit. In a cell it also marks an opening, which is not drawn. */
    public static final int NO_FRONT_UVS = 4;

    /** A stippling bit. */
    public static final int NO_BACK_UVS = 8;

    /** A polygon that is one-sided, or looks alike from both sides. */
    public static Polygon drawn(
            int sides, int surface, List<Integer> vertexIds, List<Integer> uvs) {
        return new Polygon(vertexIds.size(), 0, sides, surface, -1, vertexIds, uvs, null);
    }

    /** A polygon with no texture coordinates: one for collision, or an opening of a cell. */
    public static Polygon bare(int surface, List<Integer> vertexIds) {
        return new Polygon(
                vertexIds.size(), NO_FRONT_UVS, ONE_SIDED, surface, -1, vertexIds, null, null);
    }

    /** The index of the surface that shows from behind, if the polygon has two sides. */
    public int surfaceFromBehind() {
        return sides == TWO_SIDED ? frontSurface : backSurface;
    }

    /** The texture coordinates that show from behind, if the polygon has two sides. */
    public @Nullable List<Integer> uvsFromBehind() {
        return sides == TWO_SIDED ? frontUvs : backUvs;
    }

    static boolean hasFrontUvs(int stippling) {
        return (stippling & NO_FRONT_UVS) == 0;
    }

    static boolean hasBackUvs(int stippling, int sides) {
        return sides == OWN_BACK && (stippling & NO_BACK_UVS) == 0;
    }
}
