package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.geometry.PhysicsNode;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.jspecify.annotations.Nullable;

/** One thing that stops a body, standing at its place in a landblock. */
public final class Solid {
    private final LandblockId landblock;
    private final List<Shape> shapes;
    private final Box bounds;

    Solid(LandblockId landblock, List<? extends Shape> shapes) {
        this.landblock = landblock;
        this.shapes = List.copyOf(shapes);
        this.bounds =
                this.shapes.stream()
                        .map(Shape::bounds)
                        .reduce(Box::with)
                        .orElse(Box.at(Vector3.ZERO));
    }

    /** An upright cylinder that stands at a place. */
    public static Solid post(Position foot, float radius, float height) {
        return new Solid(
                foot.cell().landblock(), List.of(new SolidCylinder(foot.origin(), radius, height)));
    }

    /** Whether a collider that stands at a place is within some metres of it. */
    public boolean isNear(Collider collider, Position place, float metres) {
        var feet = place.origin().plus(Flat.between(landblock, place.cell().landblock()));
        return shapes.stream()
                .anyMatch(shape ->
                        Math.min(
                                        shape.gapTo(collider.lowCentre(feet)),
                                        shape.gapTo(collider.highCentre(feet)))
                                < collider.radius() + metres);
    }

    /**
     * The polygons in the order in which the game tries them, which decides how a walker gets round
     * an edge.
     */
    static List<Facet> facets(
            Table<Integer, Polygon> polygons,
            PhysicsNode tree,
            VertexArray vertices,
            UnaryOperator<Vector3> placing) {
        var byId = vertices.vertices().toMap();
        var facets = new ArrayList<Facet>();
        var polygonsById = polygons.toMap();
        var ids = new LinkedHashSet<Integer>();
        addPolygons(tree, ids);
        for (int id : ids) {
            var polygon = polygonsById.get(id);
            var facet = polygon == null ? null : facet(polygon, byId, placing);
            if (facet != null) {
                facets.add(facet);
            }
        }
        return facets;
    }

    /** Null for a polygon that a damaged record leaves without a shape. */
    static @Nullable Facet facet(
            Polygon polygon, Map<Integer, Vertex> vertices, UnaryOperator<Vector3> placing) {
        var corners = new ArrayList<Vector3>();
        for (int id : polygon.vertexIds()) {
            var vertex = vertices.get(id);
            if (vertex == null) {
                return null;
            }
            corners.add(placing.apply(vertex.origin()));
        }
        return Facet.of(corners);
    }

    Box bounds() {
        return bounds;
    }

    boolean meets(LandblockId home, Box box) {
        return bounds.meets(box.movedBy(Flat.between(landblock, home)));
    }

    int size() {
        return shapes.size();
    }

    /**
     * Adds the shapes that meet a box. The box and what is added are in the space of {@code home}.
     */
    void collect(LandblockId home, Box box, List<Shape> found) {
        boolean isHome = home.equals(landblock);
        var own = isHome ? box : box.movedBy(Flat.between(landblock, home));
        if (!bounds.meets(own)) {
            return;
        }
        for (var shape : shapes) {
            if (shape.bounds().meets(own)) {
                found.add(isHome ? shape : shape.movedBy(Flat.between(home, landblock)));
            }
        }
    }

    private static void addPolygons(@Nullable PhysicsNode node, Set<Integer> ids) {
        if (node != null) {
            ids.addAll(Objects.requireNonNullElse(node.polygons(), List.of()));
            addPolygons(node.positive(), ids);
            addPolygons(node.negative(), ids);
        }
    }
}
