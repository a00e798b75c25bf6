package org.ispar.window.draw;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4x3f;

/** A batch's instances in one pass of this frame, laid out as model.vert reads them. */
final class BatchInstances {
    /** Three rows of a matrix, two vectors of style, and the clip rectangle. */
    static final int VECTORS = 6;

    static final int FLOATS = 4 * VECTORS;

    /** Instances that are drawn together. */
    static final class Run {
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

    final Batch batch;

    /** Those that write depth and cast a shadow. */
    final Run casters = new Run();

    /** The others that write depth. */
    final Run others = new Run();

    final Run blended = new Run();
    private float blendedMetres;

    BatchInstances(Batch batch) {
        this.batch = batch;
    }

    boolean isEmpty() {
        return casters.count + others.count + blended.count == 0;
    }

    float meanBlendedMetres() {
        return blendedMetres / blended.count;
    }

    void add(Piece piece, Matrix4x3f place, InstanceStyle style, ScreenRect clip) {
        var run = style.castsShadow ? casters : others;
        if (style.opacity < 1 || !batch.blend.writesDepth()) {
            run = blended;
            blendedMetres += style.metres;
        }
        int at = run.next();
        var floats = run.floats;
        place.getTransposed(floats, at);
        floats[at + 12] = piece.layer();
        floats[at + 13] = style.opacity * piece.opacity();
        floats[at + 14] = piece.luminosity() > 0 ? piece.luminosity() : style.luminosity;
        floats[at + 15] = style.diffuse;
        floats[at + 16] = style.scrollU;
        floats[at + 17] = style.scrollV;
        floats[at + 18] =
                (style.isIndoors ? 1 : 0)
                        + (batch.repeats || style.scrollU != 0 || style.scrollV != 0 ? 0 : 2);
        floats[at + 19] = style.highlight;
        floats[at + 20] = clip.left;
        floats[at + 21] = clip.bottom;
        floats[at + 22] = clip.right;
        floats[at + 23] = clip.top;
    }

    void clear() {
        casters.count = 0;
        others.count = 0;
        blended.count = 0;
        blendedMetres = 0;
    }
}
