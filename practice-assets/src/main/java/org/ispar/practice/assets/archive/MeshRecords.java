package org.ispar.practice.assets.archive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.geometry.CellNode;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Plane;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Sphere;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.interior.CellStruct;
import org.ispar.practice.assets.shape.Bounds;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.Mesh;

/**
 * Meshes as the vertices, polygons and trees of a GfxObj or a cell. The openings are the first
 * polygons, so a portal's index is also its polygon's id.
 */
public final class MeshRecords {
    /** The stippling bit that makes the front's texture repeat. */
    private static final int REPEATS = 1;

    private final List<Vertex> vertices = new ArrayList<>();
    private final List<DataId> surfaces = new ArrayList<>();
    private final Mesh seen;
    private final Mesh solid;
    private final Mesh openings;
    private final Table<Integer, Polygon> seenPolygons;
    private final Table<Integer, Polygon> solidPolygons;

    /** What is only seen. */
    public MeshRecords(Mesh seen) {
        this(seen, Mesh.EMPTY, Mesh.EMPTY);
    }

    /** What is seen, what things collide with, and the doorways. All face the open air. */
    public MeshRecords(Mesh seen, Mesh solid, Mesh openings) {
        this.seen = seen;
        this.solid = solid;
        this.openings = openings;
        var drawn = new ArrayList<Polygon>();
        openings.faces().forEach(face -> drawn.add(Polygon.bare(0, addCorners(face))));
        seen.faces().forEach(face -> drawn.add(drawn(face)));
        seenPolygons = HashTables.numbered(drawn);
        var bare = new ArrayList<Polygon>();
        solid.faces().forEach(face -> bare.add(Polygon.bare(-1, addCorners(face))));
        solidPolygons = HashTables.numbered(bare);
    }

    /** The surfaces that its polygons index. */
    public List<DataId> surfaces() {
        return List.copyOf(surfaces);
    }

    public GfxObj gfxObj(DataId id) {
        var physics =
                solid.faces().isEmpty()
                        ? null
                        : new GfxObj.Physics(solidPolygons, PhysicsTree.of(solid, Mesh.EMPTY));
        return new GfxObj(
                id,
                surfaces(),
                vertexArray(),
                physics,
                seen.bounds().centre(),
                new GfxObj.Drawing(seenPolygons, drawingTree()),
                null);
    }

    /**
     * A room, which is the space in front of every face of a convex hull.
     *
     * @param jambs the sides of the tunnel behind each opening in a wall. Without them all behind
     *     that wall would be solid, and the game stops a walker whose middle is in the solid.
     */
    public CellStruct cell(Mesh hull, Mesh jambs) {
        var inside = CellNode.leaf(0);
        for (var face : hull.faces()) {
            inside = CellNode.split(planeOf(face), inside);
        }
        var portals = new ArrayList<Integer>();
        openings.faces().forEach(_ -> portals.add(portals.size()));
        return new CellStruct(
                vertexArray(),
                seenPolygons,
                portals,
                inside,
                solidPolygons,
                PhysicsTree.of(solid, jambs),
                drawingTree());
    }

    static Plane planeOf(Face face) {
        var normal = face.normal();
        return new Plane(normal, -normal.dot(face.corners().getFirst()));
    }

    static Sphere sphereAround(List<Face> faces) {
        var bounds = Bounds.of(faces);
        return new Sphere(bounds.centre(), bounds.radius());
    }

    private VertexArray vertexArray() {
        return new VertexArray(HashTables.numbered(vertices));
    }

    /** A node for each opening, and one for all else: a depth buffer does the sorting. */
    private DrawingNode drawingTree() {
        var bounds = sphereAround(Mesh.of(seen, openings).faces());
        int portals = openings.faces().size();
        var ids =
                seenPolygons.entries().stream().skip(portals).map(entry -> entry.getKey()).toList();
        var tree = DrawingNode.split(planeOf(seen.faces().getFirst()), null, null, bounds, ids);
        for (int i = portals - 1; i >= 0; i--) {
            var opening =
                    new DrawingNode.Openings(List.of(), List.of(new DrawingNode.Portal(i, i)));
            var plane = planeOf(openings.faces().get(i));
            var leaf = DrawingNode.leaf(i);
            tree =
                    plane.distanceTo(bounds.origin()) > 0
                            ? DrawingNode.portal(plane, tree, leaf, bounds, opening)
                            : DrawingNode.portal(plane, leaf, tree, bounds, opening);
        }
        return tree;
    }

    private Polygon drawn(Face face) {
        var surface = face.material().surface();
        if (!surfaces.contains(surface)) {
            surfaces.add(surface);
        }
        var ids = addCorners(face);
        return new Polygon(
                ids.size(),
                face.material().repeats() ? REPEATS : 0,
                Polygon.ONE_SIDED,
                surfaces.indexOf(surface),
                -1,
                ids,
                Collections.nCopies(ids.size(), 0),
                null);
    }

    /** Faces share no vertex, since each has its own normal. */
    private List<Integer> addCorners(Face face) {
        var normal = face.normal();
        var ids = new ArrayList<Integer>();
        for (Vector3 corner : face.corners()) {
            var texel = face.material().texelAt(corner, normal);
            ids.add(vertices.size());
            vertices.add(new Vertex(corner, normal, List.of(new Vertex.Uv(texel.u(), texel.v()))));
        }
        return ids;
    }
}
