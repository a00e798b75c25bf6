package org.ispar.window.draw;

import java.util.EnumMap;
import java.util.Map;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;

/** One mesh on one page of textures. Its instances in a pass are a draw call, however many. */
public final class Batch {
    final Triangles triangles;
    final TexturePage page;
    final Blend blend;
    final boolean repeats;
    private final Map<DrawPass, BatchInstances> byPass = new EnumMap<>(DrawPass.class);

    /** An image that doesn't repeat keeps its edge's colour beyond the edge. */
    public Batch(Triangles triangles, TexturePage page, Blend blend, boolean repeats) {
        this.triangles = triangles;
        this.page = page;
        this.blend = blend;
        this.repeats = repeats;
    }

    BatchInstances in(DrawPass pass) {
        var instances = byPass.get(pass);
        if (instances == null) {
            instances = new BatchInstances(this);
            byPass.put(pass, instances);
        }
        return instances;
    }
}
