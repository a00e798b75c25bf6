package org.ispar.window.draw;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.dat.record.texture.Surface;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.StreamBuffer;
import org.joml.Matrix4x3f;

/**
 * Gathers instances, and draws them batch by batch. Once it has grown to a scene's size it
 * allocates nothing.
 */
public final class DrawList implements AutoCloseable {
    private static final Comparator<Batch> FARTHEST_FIRST =
            (a, b) -> Float.compare(b.meanBlendedMetres(), a.meanBlendedMetres());

    private final StreamBuffer instances;
    private final List<Batch> batches = new ArrayList<>();
    private final ObjectArrayList<Batch> blended = new ObjectArrayList<>();
    private int count;

    DrawList(GlCounters counters) {
        instances = new StreamBuffer(counters, GL_ARRAY_BUFFER);
    }

    public void add(
            Batch batch, Matrix4x3f place, int layer, Surface surface, InstanceStyle style) {
        if (batch.count() == 0) {
            batches.add(batch);
        }
        batch.add(place, layer, surface, style);
        count++;
    }

    /** Comes between gathering and drawing. */
    void send() {
        var floats = instances.begin(count * Batch.FLOATS);
        for (int i = 0; i < batches.size(); i++) {
            var batch = batches.get(i);
            batch.casters.copyTo(floats);
            batch.others.copyTo(floats);
            batch.blended.copyTo(floats);
            if (batch.blended.count > 0) {
                blended.add(batch);
            }
        }
        instances.send();
    }

    void drawOpaque(Blend blend, boolean onlyCasters) {
        for (int i = 0; i < batches.size(); i++) {
            var batch = batches.get(i);
            if (batch.blend == blend) {
                draw(
                        batch,
                        batch.casters.first,
                        batch.casters.count + (onlyCasters ? 0 : batch.others.count));
            }
        }
    }

    void drawBlended() {
        blended.unstableSort(FARTHEST_FIRST);
        glEnable(GL_BLEND);
        for (int i = 0; i < blended.size(); i++) {
            var batch = blended.get(i);
            glBlendFunc(GL_ONE, batch.blend == Blend.ADDITIVE ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
            draw(batch, batch.blended.first, batch.blended.count);
        }
        glDisable(GL_BLEND);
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
        instances.close();
    }

    private static void draw(Batch batch, int first, int count) {
        if (count > 0) {
            batch.page.bind();
            batch.triangles.drawInstances(first, count, Batch.VECTORS);
        }
    }
}
