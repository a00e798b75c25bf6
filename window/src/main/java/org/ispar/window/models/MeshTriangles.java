package org.ispar.window.models;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.interior.CellStruct;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A mesh as lists of triangles, one for each of its surfaces. A vertex is a place, a normal and
 * texture coordinates. Making it needs no GL.
 *
 * @param key equal for equal shapes, so that they share the GPU's copy
 * @param repeating the surfaces whose images repeat: those of which any polygon asks for it
 * @param flatNormal which way it faces if all of it lies in one plane, as a sprite does
 */
public record MeshTriangles(
        Object key,
        Map<Integer, FloatArrayList> sections,
        Set<Integer> repeating,
        Vector3f min,
        Vector3f max,
        @Nullable Vector3 flatNormal) {

    private static final Vertex.Uv NO_UV = new Vertex.Uv(0, 0);

    /** All that is seen of a mesh, which leaves out a building's doorways. */
    static MeshTriangles of(GfxObj mesh) {
        var drawing = mesh.drawing();
        if (drawing == null) {
            return of(mesh.id(), mesh.vertexArray(), List.of());
        }
        var polygons = new LinkedHashMap<>(drawing.polygons().toMap());
        removeOpenings(drawing.tree(), polygons);
        return of(mesh.id(), mesh.vertexArray(), polygons.values());
    }

    /** A room that has no drawing tree is only there to be collided with. */
    static MeshTriangles of(Object key, CellStruct room) {
        return of(
                key,
                room.vertexArray(),
                room.polygons().toMap().values().stream()
                        .filter(polygon ->
                                room.hasDrawingTree()
                                        && (polygon.stippling() & Polygon.NO_FRONT_UVS) == 0)
                        .toList());
    }

    /** A polygon that names a vertex which is not there is left out. */
    public static MeshTriangles of(Object key, VertexArray array, Collection<Polygon> polygons) {
        var vertices = array.vertices().toMap();
        var sections = new TreeMap<Integer, FloatArrayList>();
        var repeating = new HashSet<Integer>();
        var min = new Vector3f(Float.MAX_VALUE);
        var max = new Vector3f(-Float.MAX_VALUE);
        var normals = new ArrayList<Vector3>();
        for (var polygon : polygons) {
            var corners =
                    polygon.vertexIds().stream()
                            .map(vertices::get)
                            .filter(Objects::nonNull)
                            .toList();
            if (corners.size() < 3 || corners.size() < polygon.vertexIds().size()) {
                continue;
            }
            addFan(
                    sections.computeIfAbsent(polygon.frontSurface(), _ -> new FloatArrayList()),
                    corners,
                    polygon.frontUvs(),
                    1);
            if (polygon.sides() != Polygon.ONE_SIDED) {
                addFan(
                        sections.computeIfAbsent(
                                polygon.surfaceFromBehind(), _ -> new FloatArrayList()),
                        corners,
                        polygon.uvsFromBehind(),
                        -1);
            }
            if (polygon.stippling() != 0) {
                repeating.add(polygon.frontSurface());
            }
            normals.add(normalOf(corners));
            for (var corner : corners) {
                var point =
                        new Vector3f(corner.origin().x(), corner.origin().y(), corner.origin().z());
                min.min(point);
                max.max(point);
            }
        }
        return normals.isEmpty()
                ? new MeshTriangles(key, sections, repeating, min.zero(), max.zero(), null)
                : new MeshTriangles(
                        key,
                        sections,
                        repeating,
                        min,
                        max,
                        normals.size() == 1 ? normals.getFirst() : null);
    }

    int bytes() {
        return Float.BYTES * sections.values().stream().mapToInt(FloatArrayList::size).sum();
    }

    private static void removeOpenings(@Nullable DrawingNode node, Map<Integer, Polygon> polygons) {
        if (node != null) {
            if (node.openings() != null) {
                node.openings().portals().forEach(portal -> polygons.remove(portal.polygonId()));
            }
            removeOpenings(node.positive(), polygons);
            removeOpenings(node.negative(), polygons);
        }
    }

    /** The side is 1 for the front, and -1 for the back. */
    private static void addFan(
            FloatArrayList target, List<Vertex> corners, @Nullable List<Integer> uvs, int side) {
        var face = normalOf(corners);
        for (int i = 1; i + 1 < corners.size(); i++) {
            for (int index : side > 0 ? new int[] {0, i, i + 1} : new int[] {0, i + 1, i}) {
                var vertex = corners.get(index);
                int choice = uvs == null ? 0 : uvs.get(index);
                var uv = choice < vertex.uvs().size() ? vertex.uvs().get(choice) : NO_UV;
                var place = vertex.origin();
                var normal = (vertex.normal().dot(face) > 0 ? vertex.normal() : face).times(side);
                target.addElements(
                        target.size(),
                        new float[] {
                            place.x(),
                            place.y(),
                            place.z(),
                            normal.x(),
                            normal.y(),
                            normal.z(),
                            uv.u(),
                            uv.v()
                        });
            }
        }
    }

    private static Vector3 normalOf(List<Vertex> corners) {
        var first = corners.getFirst().origin();
        var sum = Vector3.ZERO;
        for (int i = 1; i + 1 < corners.size(); i++) {
            sum =
                    sum.plus(
                            corners.get(i)
                                    .origin()
                                    .minus(first)
                                    .cross(corners.get(i + 1).origin().minus(first)));
        }
        return sum.normalized();
    }
}
