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
    /** Three rows of a matrix, and two vectors of style. */
    static final int VECTORS = 5;

    static final int FLOATS = 4 * VECTORS;

    /** Some instances of this frame. */
    static final class Instances {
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
    final Instances casters = new Instances();
    final Instances others = new Instances();
    final Instances blended = new Instances();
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

    void add(Matrix4x3f place, int layer, Surface surface, InstanceStyle style) {
        var instances = style.castsShadow ? casters : others;
        if (style.opacity < 1 || !blend.hidesWhatIsBehind()) {
            instances = blended;
            blendedMetres += style.metres;
        }
        int at = instances.next();
        var floats = instances.floats;
        place.getTransposed(floats, at);
        floats[at + 12] = layer;
        floats[at + 13] = style.opacity * Blend.opacity(surface);
        floats[at + 14] = style.luminosity < 0 ? surface.luminosity() : style.luminosity;
        floats[at + 15] = style.diffuse < 0 ? 1 : style.diffuse;
        floats[at + 16] = style.scrollU;
        floats[at + 17] = style.scrollV;
        floats[at + 18] =
                (style.isIndoors ? 1 : 0)
                        + (isTiled || style.scrollU != 0 || style.scrollV != 0 ? 0 : 2);
        floats[at + 19] = style.highlight;
    }

    void clear() {
        casters.count = 0;
        others.count = 0;
        blended.count = 0;
        blendedMetres = 0;
    }
}
