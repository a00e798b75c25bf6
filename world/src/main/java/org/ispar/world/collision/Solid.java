package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Table;
import org.ispar.dat.appearance.Appearance;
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

    /**
     * An object, by its parts' collision meshes; with none, by its cylinders; with none of those,
     * by its spheres.
     */
    public static Solid of(
            Appearance object, Placement pose, Position place, float scale, boolean isCreature) {
        var frame = place.frame();
        var body = object.setup().body();
        var shapes = new ArrayList<Shape>(meshes(object, pose, frame, scale));
        if (shapes.isEmpty()) {
            body.cylinders()
                    .forEach(one ->
                            shapes.add(
                                    new SolidCylinder(
                                            frame.toOuter(one.origin().times(scale)),
                                            one.radius() * scale,
                                            one.height() * scale)));
        }
        if (shapes.isEmpty()) {
            body.spheres()
                    .forEach(one ->
                            shapes.add(
                                    new SolidSphere(
                                            frame.toOuter(one.origin().times(scale)),
                                            one.radius() * scale,
                                            !isCreature)));
        }
        shapes.removeIf(shape -> !shape.bounds().middle().isFinite());
        return new Solid(place.cell().landblock(), shapes);
    }

    /** An upright cylinder that stands at a place. */
    public static Solid post(Position foot, float radius, float height) {
        return new Solid(
                foot.cell().landblock(), List.of(new SolidCylinder(foot.origin(), radius, height)));
    }

    /** Whether a figure that stands at a place is within some metres of it. */
    public boolean isNear(Collider figure, Position place, float metres) {
        var feet = place.origin().plus(Flat.between(landblock, place.cell().landblock()));
        return shapes.stream()
                .anyMatch(shape ->
                        Math.min(
                                        shape.gapTo(figure.lowCentre(feet)),
                                        shape.gapTo(figure.highCentre(feet)))
                                < figure.radius() + metres);
    }

    static List<Facet> facets(
            Table<Integer, Polygon> polygons,
            VertexArray vertices,
            UnaryOperator<Vector3> placing) {
        var byId = vertices.vertices().toMap();
        var facets = new ArrayList<Facet>();
        for (var polygon : polygons.entries()) {
            var facet = facet(polygon.getValue(), byId, placing);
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

    private static List<Facet> meshes(Appearance object, Placement pose, Frame frame, float scale) {
        var posed = object.setup().placement(pose);
        var facets = new ArrayList<Facet>();
        for (int i = 0; i < object.parts().size(); i++) {
            var part = object.parts().get(i);
            var mesh = part.mesh();
            if (mesh != null && mesh.physics() != null) {
                var within =
                        posed != null && i < posed.parts().size()
                                ? posed.parts().get(i)
                                : Frame.IDENTITY;
                // The game scales a collision mesh evenly, by its part's height.
                float partScale = part.scale().z();
                facets.addAll(
                        facets(
                                mesh.physics().polygons(),
                                mesh.vertexArray(),
                                point ->
                                        frame.toOuter(
                                                within.toOuter(point.times(partScale))
                                                        .times(scale))));
            }
        }
        return facets;
    }
}
