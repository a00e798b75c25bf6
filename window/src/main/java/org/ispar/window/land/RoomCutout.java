package org.ispar.window.land;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.Plane;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.rooms.Room;

/**
 * The space of one room, in its landblock, for cutting out of the ground: a hillside must not show
 * in a cellar.
 */
record RoomCutout(List<Plane> planes, float bottom) {
    /**
     * Ground that is level with a floor would flicker through it, so the space reaches this far
     * below.
     */
    private static final float UNDER_FLOOR = 0.01f;

    private static final float FLOOR_NORMAL = 0.6f;

    static RoomCutout of(Room room) {
        var frame = room.cell().frame();
        var local = new ArrayList<Plane>();
        var points =
                room.shape().vertexArray().vertices().toMap().values().stream()
                        .map(Vertex::origin)
                        .toList();
        // Its box comes first: that is quick to miss, and bounds a tree that is open on some side.
        for (var axis : List.of(new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1))) {
            var extent = points.stream().mapToDouble(axis::dot).summaryStatistics();
            local.add(new Plane(axis, (float) -extent.getMin()));
            local.add(new Plane(axis.times(-1), (float) extent.getMax()));
        }
        for (var node = room.shape().cellTree();
                node != null && node.plane() != null;
                node = node.positive()) {
            local.add(node.plane());
        }
        return new RoomCutout(
                local.stream()
                        .map(plane -> {
                            var normal = frame.rotation().rotate(plane.normal());
                            return new Plane(
                                    normal,
                                    plane.d()
                                            - normal.dot(frame.origin())
                                            + (normal.z() > FLOOR_NORMAL ? UNDER_FLOOR : 0));
                        })
                        .toList(),
                (float)
                        points.stream()
                                .mapToDouble(point -> frame.toOuter(point).z())
                                .min()
                                .orElse(0));
    }

    /**
     * A convex polygon in convex pieces. The piece in this space is sunk below it: a hole would
     * show the sky under a doorsill.
     */
    List<List<Vector3>> cut(List<Vector3> polygon) {
        var left = new ArrayList<List<Vector3>>();
        var within = polygon;
        for (var plane : planes) {
            var outside = clip(within, plane, -1);
            within = clip(within, plane, 1);
            if (within.size() < 3) {
                return List.of(polygon);
            }
            if (outside.size() >= 3) {
                left.add(outside);
            }
        }
        left.add(
                within.stream()
                        .map(point -> new Vector3(point.x(), point.y(), bottom - 2 * UNDER_FLOOR))
                        .toList());
        return left;
    }

    /** The part in front of a plane for side 1, and behind it for -1. */
    private static List<Vector3> clip(List<Vector3> polygon, Plane plane, int side) {
        var kept = new ArrayList<Vector3>();
        for (int i = 0; i < polygon.size(); i++) {
            var from = polygon.get(i);
            var to = polygon.get((i + 1) % polygon.size());
            float start = side * plane.distanceTo(from);
            float end = side * plane.distanceTo(to);
            if (start > 0) {
                kept.add(from);
            }
            if ((start > 0) != (end > 0)) {
                kept.add(from.plus(to.minus(from).times(start / (start - end))));
            }
        }
        return kept;
    }
}
