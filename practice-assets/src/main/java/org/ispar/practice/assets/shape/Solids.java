package org.ispar.practice.assets.shape;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.catalogue.Noise;

/** The solids that every model is made of. */
public final class Solids {
    private Solids() {}

    public static Vector3 point(double x, double y, double z) {
        return new Vector3((float) x, (float) y, (float) z);
    }

    /** A box around the origin. */
    public static Mesh box(FaceMaterial material, double width, double depth, double height) {
        double x = width / 2;
        double z = height / 2;
        return prism(material, depth, -x, -z, x, -z, x, z, -x, z);
    }

    /** A box that stands on the origin. */
    public static Mesh block(FaceMaterial material, double width, double depth, double height) {
        return box(material, width, depth, height).at(0, 0, height / 2);
    }

    /**
     * A convex outline, as pairs of x and z counter-clockwise from the south, thickened along y.
     */
    public static Mesh prism(FaceMaterial material, double depth, double... outline) {
        var near = new ArrayList<Vector3>();
        var far = new ArrayList<Vector3>();
        for (int i = 0; i < outline.length; i += 2) {
            near.add(point(outline[i], -depth / 2, outline[i + 1]));
            far.add(point(outline[i], depth / 2, outline[i + 1]));
        }
        return skin(material, List.of(far, near));
    }

    /** An outline as for {@link #prism}, rising to a point on each side: a blade or a cut gem. */
    public static Mesh faceted(FaceMaterial material, double depth, double... outline) {
        var rim = new ArrayList<Vector3>();
        for (int i = 0; i < outline.length; i += 2) {
            rim.add(point(outline[i], 0, outline[i + 1]));
        }
        var middle = new Face(material, rim).centre();
        var rise = point(0, depth / 2, 0);
        return skin(
                material, List.of(List.of(middle.plus(rise)), rim, List.of(middle.minus(rise))));
    }

    /**
     * A profile, as pairs of radius and z from the bottom up, swept around z. A flat side faces y.
     */
    public static Mesh lathe(FaceMaterial material, int sides, double... profile) {
        var rings = new ArrayList<List<Vector3>>();
        for (int i = 0; i < profile.length; i += 2) {
            var ring = new ArrayList<Vector3>();
            for (int side = 0; side < (profile[i] == 0 ? 1 : sides); side++) {
                double angle = 90 + 360 * (side + 0.5) / sides;
                ring.add(
                        point(
                                profile[i] * Angles.cos(angle),
                                profile[i] * Angles.sin(angle),
                                profile[i + 1]));
            }
            rings.add(ring);
        }
        return skin(material, rings);
    }

    public static Mesh ball(FaceMaterial material, double radius) {
        double r = radius;
        return lathe(
                material, 8, 0, -r, 0.62 * r, -0.78 * r, r, -0.28 * r, r, 0.28 * r, 0.62 * r,
                0.78 * r, 0, r);
    }

    /** A tapering stick between two points. */
    public static Mesh rod(
            FaceMaterial material,
            int sides,
            Vector3 from,
            Vector3 to,
            double startRadius,
            double endRadius) {
        var along = to.minus(from);
        double tilt = StrictMath.atan2(StrictMath.hypot(along.x(), along.y()), along.z());
        double bearing = StrictMath.atan2(along.y(), along.x());
        return lathe(material, sides, startRadius, 0, endRadius, along.length())
                .rolled(StrictMath.toDegrees(tilt))
                .yawed(StrictMath.toDegrees(bearing))
                .at(from.x(), from.y(), from.z());
    }

    /** Sticks along a path, given as pairs of x and z. */
    public static Mesh wire(FaceMaterial material, double radius, double... path) {
        return Mesh.times(
                path.length / 2 - 1,
                i ->
                        rod(
                                material,
                                4,
                                point(path[2 * i], 0, path[2 * i + 1]),
                                point(path[2 * i + 2], 0, path[2 * i + 3]),
                                radius,
                                radius));
    }

    /** A hoop around the y axis. */
    public static Mesh hoop(FaceMaterial material, int sides, double radius, double thickness) {
        double t = thickness / 2;
        var tube =
                lathe(
                        material,
                        sides,
                        radius - t,
                        -t,
                        radius + t,
                        -t,
                        radius + t,
                        t,
                        radius - t,
                        t,
                        radius - t,
                        -t);
        return new Mesh(tube.faces().subList(0, 4 * sides)).pitched(90);
    }

    /** An uneven ball of triangles: a rock, or a tree's crown. */
    public static Mesh lump(FaceMaterial material, int seed, double radius) {
        int sides = 6;
        int bands = 4;
        var grid = new Vector3[bands + 1][sides];
        for (int band = 0; band <= bands; band++) {
            for (int side = 0; side < sides; side++) {
                double reach =
                        radius
                                * (0.86
                                        + 0.28
                                                * Noise.white(
                                                        seed, band, band % bands == 0 ? 0 : side));
                double ring = band % bands == 0 ? 0 : reach * Angles.sin(180.0 * band / bands);
                double angle = 360 * (side + 0.5 * band) / sides;
                grid[band][side] =
                        point(
                                ring * Angles.cos(angle),
                                ring * Angles.sin(angle),
                                -0.9 * reach * Angles.cos(180.0 * band / bands));
            }
        }
        var faces = new ArrayList<Face>();
        for (int band = 0; band < bands; band++) {
            for (int side = 0; side < sides; side++) {
                int next = (side + 1) % sides;
                if (band > 0) {
                    faces.add(
                            Face.of(
                                    material,
                                    grid[band][side],
                                    grid[band][next],
                                    grid[band + 1][side]));
                }
                if (band < bands - 1) {
                    faces.add(
                            Face.of(
                                    material,
                                    grid[band][next],
                                    grid[band + 1][next],
                                    grid[band + 1][side]));
                }
            }
        }
        return new Mesh(faces);
    }

    /** Joins each ring to the next, and then closes both ends. A ring of one point is a tip. */
    private static Mesh skin(FaceMaterial material, List<List<Vector3>> rings) {
        var faces = new ArrayList<Face>();
        for (int i = 1; i < rings.size(); i++) {
            var low = rings.get(i - 1);
            var high = rings.get(i);
            for (int side = 0; side < Math.max(low.size(), high.size()); side++) {
                var corners = new ArrayList<>(edge(low, side));
                corners.addAll(edge(high, side).reversed());
                faces.add(new Face(material, corners));
            }
        }
        if (rings.getFirst().size() > 1) {
            faces.add(new Face(material, rings.getFirst().reversed()));
        }
        if (rings.getLast().size() > 1) {
            faces.add(new Face(material, rings.getLast()));
        }
        return new Mesh(faces);
    }

    private static List<Vector3> edge(List<Vector3> ring, int side) {
        return ring.size() == 1
                ? ring
                : List.of(ring.get(side), ring.get((side + 1) % ring.size()));
    }
}
