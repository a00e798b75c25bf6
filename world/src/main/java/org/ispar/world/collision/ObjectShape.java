package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.dat.appearance.Appearance;

/**
 * What an object stops a body with, wherever it stands.
 *
 * @param pose the frame of each part, in the object's space
 */
public record ObjectShape(Appearance appearance, List<Frame> pose, float scale) {
    /** An object in one of its Setup's still poses. */
    public static ObjectShape placed(Appearance appearance, Placement placement, float scale) {
        var pose = appearance.setup().placement(placement);
        return new ObjectShape(appearance, pose == null ? List.of() : pose.parts(), scale);
    }

    /**
     * The object at a place: its parts' collision meshes; with none, its cylinders; with none of
     * those, its spheres.
     */
    public Solid at(Position place, boolean isCreature) {
        var frame = place.frame();
        var body = appearance.setup().body();
        var shapes = new ArrayList<Shape>(meshes(frame));
        if (shapes.isEmpty()) {
            for (var cylinder : body.cylinders()) {
                var foot = frame.toOuter(cylinder.origin().times(scale));
                shapes.add(
                        new SolidCylinder(
                                foot, cylinder.radius() * scale, cylinder.height() * scale));
            }
        }
        if (shapes.isEmpty()) {
            for (var sphere : body.spheres()) {
                var middle = frame.toOuter(sphere.origin().times(scale));
                shapes.add(new SolidSphere(middle, sphere.radius() * scale, !isCreature));
            }
        }
        shapes.removeIf(shape -> !shape.bounds().middle().isFinite());
        return new Solid(place.cell().landblock(), shapes);
    }

    private List<Facet> meshes(Frame frame) {
        var facets = new ArrayList<Facet>();
        for (int i = 0; i < appearance.parts().size(); i++) {
            var part = appearance.parts().get(i);
            var mesh = part.mesh();
            if (mesh != null && mesh.physics() != null) {
                var within = i < pose.size() ? pose.get(i) : Frame.IDENTITY;
                // The game scales a collision mesh evenly, by its part's height.
                float partScale = part.scale().z();
                UnaryOperator<Vector3> placing =
                        point -> frame.toOuter(within.toOuter(point.times(partScale)).times(scale));
                facets.addAll(
                        Solid.facets(
                                mesh.physics().polygons(),
                                mesh.physics().tree(),
                                mesh.vertexArray(),
                                placing));
            }
        }
        return facets;
    }
}
