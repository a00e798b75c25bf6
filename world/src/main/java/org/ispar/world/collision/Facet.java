package org.ispar.world.collision;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/** A convex polygon, solid from its front, where its corners run counter-clockwise. */
record Facet(List<Vector3> corners, Vector3 normal, Box bounds) implements Shape {
    /** A centre this far behind the plane is still beside the polygon, not behind it. */
    private static final float BEHIND = -0.01f;

    /** Null if the corners enclose nothing. */
    static @Nullable Facet of(List<Vector3> corners) {
        var sum = Vector3.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            sum =
                    sum.plus(
                            corners.get(i - 1)
                                    .minus(corners.getFirst())
                                    .cross(corners.get(i).minus(corners.getFirst())));
        }
        var normal = sum.normalized();
        return normal.isFinite() && normal.length() > 0
                ? new Facet(List.copyOf(corners), normal, Box.around(corners))
                : null;
    }

    @Override
    public Facet movedBy(Vector3 offset) {
        return new Facet(
                corners.stream().map(offset::plus).toList(), normal, bounds.movedBy(offset));
    }

    @Override
    public float gapTo(Vector3 centre) {
        return heightOver(centre) < BEHIND ? Float.POSITIVE_INFINITY : distanceTo(centre);
    }

    @Override
    public boolean touches(Vector3 centre, float radius) {
        return distanceTo(centre) < radius;
    }

    /** Metres to its nearest point, from either side. */
    float distanceTo(Vector3 point) {
        return wayOut(point).length();
    }

    @Override
    public Vector3 awayFrom(Vector3 centre) {
        return wayOut(centre).normalized();
    }

    /** As in the game, a polygon's edge turns a walker aside just as its face does. */
    @Override
    public Vector3 facing(Vector3 centre) {
        return normal;
    }

    @Override
    public Vector3 slope() {
        return normal;
    }

    /** A sphere that reaches over an edge stands on the plane, which is how it climbs a step. */
    @Override
    public float restingHeight(Vector3 centre, float radius) {
        if (normal.z() < WALKABLE || Flat.length(overhang(centre)) >= radius) {
            return Float.NaN;
        }
        return Math.min(
                centre.z() + (radius - heightOver(centre)) / normal.z(), bounds.top() + radius);
    }

    @Override
    public Vector3 overhang(Vector3 centre) {
        var below = Flat.atHeight(centre, centre.z() - heightOver(centre) / normal.z());
        return encloses(below) ? Vector3.ZERO : fromEdges(centre, true);
    }

    private float heightOver(Vector3 point) {
        return point.minus(corners.getFirst()).dot(normal);
    }

    private Vector3 wayOut(Vector3 point) {
        return encloses(point) ? normal.times(heightOver(point)) : fromEdges(point, false);
    }

    /** Whether a point lies straight in front of it, or behind it. */
    private boolean encloses(Vector3 point) {
        var last = corners.getLast();
        for (int i = 0; i < corners.size(); i++) {
            var corner = corners.get(i);
            if (corner.minus(last).cross(point.minus(last)).dot(normal) < 0) {
                return false;
            }
            last = corner;
        }
        return true;
    }

    private Vector3 fromEdges(Vector3 point, boolean onMap) {
        var shortest = Vector3.ZERO;
        float least = Float.POSITIVE_INFINITY;
        var last = corners.getLast();
        for (int i = 0; i < corners.size(); i++) {
            var edge = corners.get(i).minus(last);
            var offset = point.minus(last);
            var way = onMap ? fromEdge(Flat.of(edge), Flat.of(offset)) : fromEdge(edge, offset);
            if (way.dot(way) < least) {
                least = way.dot(way);
                shortest = way;
            }
            last = corners.get(i);
        }
        return shortest;
    }

    private static Vector3 fromEdge(Vector3 edge, Vector3 offset) {
        float square = edge.dot(edge);
        return square == 0
                ? offset
                : offset.minus(edge.times(Math.clamp(offset.dot(edge) / square, 0f, 1f)));
    }
}
