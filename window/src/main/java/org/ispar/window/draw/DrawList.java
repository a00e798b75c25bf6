package org.ispar.window.draw;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendFunc;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.StreamBuffer;
import org.joml.Matrix4x3f;

/**
 * Gathers the instances of one pass, and draws them batch by batch. Once it has grown to a scene's
 * size it allocates nothing.
 */
final class DrawList implements AutoCloseable {
    private static final Comparator<BatchInstances> FARTHEST_FIRST =
            (a, b) -> Float.compare(b.meanBlendedMetres(), a.meanBlendedMetres());

    private final DrawPass pass;
    private final StreamBuffer buffer;
    private final List<BatchInstances> batches = new ArrayList<>();
    private final ObjectArrayList<BatchInstances> blended = new ObjectArrayList<>();
    private int count;

    DrawList(GlCounters counters, DrawPass pass) {
        this.pass = pass;
        buffer = new StreamBuffer(counters, GL_ARRAY_BUFFER);
    }

    void add(Piece piece, Matrix4x3f place, InstanceStyle style, ScreenRect clip) {
        var instances = piece.batch().in(pass);
        if (instances.isEmpty()) {
            batches.add(instances);
        }
        instances.add(piece, place, style, clip);
        count++;
    }

    /** Comes between gathering and drawing. */
    void send() {
        var floats = buffer.begin(count * BatchInstances.FLOATS);
        for (int i = 0; i < batches.size(); i++) {
            var instances = batches.get(i);
            instances.casters.copyTo(floats);
            instances.others.copyTo(floats);
            instances.blended.copyTo(floats);
            if (instances.blended.count > 0) {
                blended.add(instances);
            }
        }
        buffer.send();
    }

    /** Draws the instances of one blend that write depth. */
    void draw(Blend blend, boolean onlyCasters) {
        buffer.bind();
        for (int i = 0; i < batches.size(); i++) {
            var instances = batches.get(i);
            if (instances.batch.blend == blend) {
                draw(
                        instances.batch,
                        instances.casters.first,
                        instances.casters.count + (onlyCasters ? 0 : instances.others.count));
            }
        }
    }

    /** Draws the clip maps that blend or add. Blending must be on. */
    void drawBlendedCutOuts() {
        blendAs(Blend.BLENDED_CUT_OUT);
        draw(Blend.BLENDED_CUT_OUT, false);
        blendAs(Blend.ADDITIVE_CUT_OUT);
        draw(Blend.ADDITIVE_CUT_OUT, false);
    }

    /** Draws the instances that write no depth. Blending must be on. */
    void drawBlended() {
        buffer.bind();
        blended.unstableSort(FARTHEST_FIRST);
        for (int i = 0; i < blended.size(); i++) {
            var instances = blended.get(i);
            blendAs(instances.batch.blend);
            draw(instances.batch, instances.blended.first, instances.blended.count);
        }
    }

    void clear() {
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).clear();
        }
        batches.clear();
        blended.clear();
        count = 0;
    }

    @Override
    public void close() {
        buffer.close();
    }

    private static void blendAs(Blend blend) {
        glBlendFunc(GL_ONE, blend.adds() ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    }

    private static void draw(Batch batch, int first, int count) {
        if (count > 0) {
            batch.page.bind();
            batch.triangles.drawInstances(first, count, BatchInstances.VECTORS);
        }
    }
}
