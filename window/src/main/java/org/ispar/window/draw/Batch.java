package org.ispar.window.draw;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.ispar.dat.record.texture.Surface;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;
import org.joml.Matrix4x3f;

/**
 * The instances of one mesh that one page of textures covers: a draw call, however many they are.
 */
public final class Batch {
    /** Three rows of a matrix, and two vectors of finish. */
    static final int VECTORS = 5;

    static final int FLOATS = 4 * VECTORS;

    /** Some instances of this frame. */
    static final class Lane {
        private float[] floats = new float[0];
        int count;

        /** Where they are in the frame's buffer. */
        int first;

        void copyTo(FloatBuffer target) {
            first = target.position() / FLOATS;
            target.put(floats, 0, count * FLOATS);
        }

        private int next() {
            if (floats.length == count * FLOATS) {
                floats = Arrays.copyOf(floats, Math.max(FLOATS, 2 * floats.length));
            }
            return FLOATS * count++;
        }
    }

    final Triangles triangles;
    final TexturePage page;
    final Blend blend;
    final Lane casters = new Lane();
    final Lane others = new Lane();
    final Lane blended = new Lane();
    private final boolean isTiled;
    private float blendedMetres;

    /** A mesh is tiled if its texture coordinates go beyond the image. */
    public Batch(Triangles triangles, TexturePage page, Blend blend, boolean isTiled) {
        this.isTiled = isTiled;
        this.triangles = triangles;
        this.page = page;
        this.blend = blend;
    }

    int count() {
        return casters.count + others.count + blended.count;
    }

    float meanBlendedMetres() {
        return blendedMetres / blended.count;
    }

    void add(Matrix4x3f place, int layer, Surface surface, InstanceStyle finish) {
        var lane = finish.castsShadow ? casters : others;
        if (finish.opacity < 1 || !blend.hidesWhatIsBehind()) {
            lane = blended;
            blendedMetres += finish.metres;
        }
        int at = lane.next();
        var floats = lane.floats;
        place.getTransposed(floats, at);
        floats[at + 12] = layer;
        floats[at + 13] = finish.opacity * Blend.opacity(surface);
        floats[at + 14] = finish.luminosity < 0 ? surface.luminosity() : finish.luminosity;
        floats[at + 15] = finish.diffuse < 0 ? 1 : finish.diffuse;
        floats[at + 16] = finish.scrollU;
        floats[at + 17] = finish.scrollV;
        floats[at + 18] =
                (finish.isIndoors ? 1 : 0)
                        + (isTiled || finish.scrollU != 0 || finish.scrollV != 0 ? 0 : 2);
        floats[at + 19] = finish.highlight;
    }

    void clear() {
        casters.count = 0;
        others.count = 0;
        blended.count = 0;
        blendedMetres = 0;
    }
}
