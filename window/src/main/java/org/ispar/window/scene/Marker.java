package org.ispar.window.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Table;
import org.ispar.dat.image.Skin;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.dat.terrain.Ground;
import org.ispar.window.animation.AnimatedModel;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.models.GpuModels;
import org.ispar.window.models.MeshTriangles;
import org.jspecify.annotations.Nullable;

/**
 * Four golden arcs that turn on the ground around the selection, and an arrowhead above it that
 * shows at any distance.
 */
final class Marker implements AutoCloseable {
    private static final int ARCS = 4;
    private static final int STEPS = 8;
    private static final double ARC_RADIANS = Math.toRadians(70);
    private static final float INNER = 0.88f;
    private static final float LIFT = 0.05f;
    private static final float LEAST_RADIUS = 0.3f;
    private static final Surface GOLD =
            new Surface(SurfaceFlags.SOLID, null, null, 0xFFFFD25A, 0.1f, 1, 1);

    private static final float LEAST_ARROW = 0.11f;

    /** The arrowhead's half-width as a share of its distance. */
    private static final float ARROW_SHARE = 0.012f;

    private static final Surface AMBER =
            new Surface(SurfaceFlags.SOLID, null, null, 0xFFFFB020, 0, 0.6f, 1);

    private final GpuModels.Order ring;
    private final GpuModels.Order arrow;

    Marker(GpuModels gpuModels) {
        arrow = gpuModels.order(AMBER, decoder -> decoder.of(arrow(), List.of(Skin.of(AMBER))));
        ring = gpuModels.order(Marker.class, decoder -> decoder.of(ring(), List.of(Skin.of(GOLD))));
    }

    /** The ground is that of the selection's landblock, if it is outdoors. */
    void submit(
            FrameContext frame, AnimatedModel selection, @Nullable Ground ground, float seconds) {
        var gpuModel = ring.gpuModel();
        var arrowhead = arrow.gpuModel();
        if (gpuModel == null || arrowhead == null) {
            return;
        }
        var size = selection.gpuModel().size();
        float radius =
                Math.max(LEAST_RADIUS, 0.1f + 0.7f * Math.max(size.x, size.y) * selection.scale);
        var at = selection.place.getTranslation(frame.point);
        frame.matrix.translation(at.x, at.y, at.z + LIFT);
        if (ground != null) {
            float x = at.x - frame.view.origin().eastOf(ground.landblock());
            float y = at.y - frame.view.origin().northOf(ground.landblock());
            if (Math.abs(ground.heightAt(x, y) - at.z) < LEAST_RADIUS) {
                var normal = ground.normalAt(x, y);
                frame.matrix.rotate(
                        frame.turn.rotationTo(0, 0, 1, normal.x(), normal.y(), normal.z()));
            }
        }
        var style = frame.style.reset();
        style.metres = frame.view.eye.distance(at);
        frame.matrix.rotateZ(-0.8f * seconds).scale(radius);
        gpuModel.parts().get(0).closeUp().submit(frame);
        float width = Math.max(LEAST_ARROW, ARROW_SHARE * style.metres);
        frame.matrix.translation(
                at.x,
                at.y,
                at.z + selection.height() + width * (1.5f + 0.3f * (float) Math.sin(4 * seconds)));
        frame.matrix.rotateZ(2 * seconds).scale(width);
        arrowhead.parts().get(0).closeUp().submit(frame);
    }

    @Override
    public void close() {
        ring.release();
        arrow.release();
    }

    private static MeshTriangles arrow() {
        var vertices = new LinkedHashMap<Integer, Vertex>();
        for (var point :
                List.of(
                        new Vector3(1, 0, 2),
                        new Vector3(0, 1, 2),
                        new Vector3(-1, 0, 2),
                        new Vector3(0, -1, 2),
                        Vector3.ZERO)) {
            vertices.put(vertices.size(), new Vertex(point, Vector3.ZERO, List.of()));
        }
        var faces =
                Stream.of(
                        List.of(0, 1, 2, 3),
                        List.of(4, 1, 0),
                        List.of(4, 2, 1),
                        List.of(4, 3, 2),
                        List.of(4, 0, 3));
        return MeshTriangles.of(
                AMBER,
                new VertexArray(Table.of(1, vertices)),
                faces.map(ids -> Polygon.bare(0, ids)).toList());
    }

    private static MeshTriangles ring() {
        var vertices = new LinkedHashMap<Integer, Vertex>();
        var polygons = new ArrayList<Polygon>();
        for (int arc = 0; arc < ARCS; arc++) {
            for (int step = 0; step <= STEPS; step++) {
                double angle = arc * Math.TAU / ARCS + step * ARC_RADIANS / STEPS;
                var outer = new Vector3((float) Math.cos(angle), (float) Math.sin(angle), 0);
                int id = vertices.size();
                vertices.put(id, new Vertex(outer, Vector3.ZERO, List.of()));
                vertices.put(id + 1, new Vertex(outer.times(INNER), Vector3.ZERO, List.of()));
                if (step > 0) {
                    polygons.add(Polygon.bare(0, List.of(id - 2, id, id + 1, id - 1)));
                }
            }
        }
        return MeshTriangles.of(Marker.class, new VertexArray(Table.of(1, vertices)), polygons);
    }
}
