package org.ispar.window.panels.map;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Vector3;
import org.ispar.world.collision.Flat;
import org.jspecify.annotations.Nullable;

/**
 * A convex polygon of a room that faces up, in its landblock's space.
 *
 * @param corners counter-clockwise from above
 * @param walls those that stand on it
 */
record FloorPolygon(CellId room, List<Vector3> corners, Vector3 normal, List<Wall> walls) {
    /** A wall as seen from above. */
    record Wall(Vector3 from, Vector3 to) {}

    float bottom() {
        return (float) corners.stream().mapToDouble(Vector3::z).min().orElseThrow();
    }

    float top() {
        return (float) corners.stream().mapToDouble(Vector3::z).max().orElseThrow();
    }

    /** Square metres, as seen from above. */
    float area() {
        return areaVector(corners).z();
    }

    /** How far a point is over its plane, straight up. */
    float heightOf(Vector3 point) {
        return point.minus(corners.getFirst()).dot(normal) / normal.z();
    }

    /** The point of it that is nearest to another on the map; null if further than some metres. */
    @Nullable Vector3 nearest(Vector3 point, float metres) {
        var flat = Flat.of(point);
        var last = Flat.of(corners.getLast());
        boolean isInside = true;
        Vector3 nearest = null;
        float least = metres;
        for (var corner : corners) {
            var edge = Flat.of(corner).minus(last);
            var offset = flat.minus(last);
            isInside &= edge.cross(offset).z() >= 0;
            var onEdge =
                    edge.length() == 0
                            ? last
                            : last.plus(
                                    edge.times(
                                            Math.clamp(offset.dot(edge) / edge.dot(edge), 0f, 1f)));
            if (onEdge.minus(flat).length() <= least) {
                least = onEdge.minus(flat).length();
                nearest = onEdge;
            }
            last = Flat.of(corner);
        }
        var found = isInside ? flat : nearest;
        return found == null ? null : new Vector3(found.x(), found.y(), -heightOf(found));
    }

    /** Along a polygon's normal, and as long as its area. */
    static Vector3 areaVector(List<Vector3> corners) {
        var sum = Vector3.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            var first = corners.getFirst();
            sum = sum.plus(corners.get(i - 1).minus(first).cross(corners.get(i).minus(first)));
        }
        return sum.times(0.5);
    }
}
