package org.ispar.dat.verify;

import java.util.List;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.interior.Environment;
import org.jspecify.annotations.Nullable;

/**
 * Follows the references within a mesh. No number is judged: retail has normals of zero, and
 * uninitialised memory in planes that are never used.
 */
final class MeshChecks {
    private MeshChecks() {}

    static void check(GfxObj mesh, RecordReport report) {
        var physics = mesh.physics();
        if (physics != null) {
            checkCorners(physics.polygons(), mesh.vertexArray(), false, report);
        }
        var drawing = mesh.drawing();
        if (drawing != null) {
            checkCorners(drawing.polygons(), mesh.vertexArray(), true, report);
            for (var entry : drawing.polygons().entries()) {
                int surface = entry.getValue().frontSurface();
                if (surface >= mesh.surfaces().size()) {
                    report.warn(
                            "missing material",
                            "a polygon has surface " + surface + " of " + mesh.surfaces().size());
                }
            }
        }
    }

    static void check(Environment environment, RecordReport report) {
        for (var entry : environment.cells().entries()) {
            var shape = entry.getValue();
            checkCorners(shape.polygons(), shape.vertexArray(), true, report);
            checkCorners(shape.physicsPolygons(), shape.vertexArray(), false, report);
        }
    }

    private static void checkCorners(
            Table<Integer, Polygon> polygons,
            VertexArray vertices,
            boolean areDrawn,
            RecordReport report) {
        for (var entry : polygons.entries()) {
            var polygon = entry.getValue();
            for (int corner = 0; corner < polygon.cornerCount(); corner++) {
                int id = polygon.vertexIds().get(corner);
                var vertex = vertices.vertices().find(id);
                if (vertex == null) {
                    report.warn(
                            "missing vertex",
                            "a polygon has vertex " + id + ", which is not there");
                } else if (areDrawn && lacksUv(vertex.uvCount(), polygon.frontUvs(), corner)) {
                    report.warn(
                            "missing texture coordinates",
                            "vertex " + id + " has fewer than a polygon uses");
                }
            }
        }
    }

    /** A vertex of a plain-coloured surface has none at all. */
    private static boolean lacksUv(int uvCount, @Nullable List<Integer> uvs, int corner) {
        return uvs != null && uvCount > 0 && uvs.get(corner) >= uvCount;
    }
}
