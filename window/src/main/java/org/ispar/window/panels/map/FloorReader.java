package org.ispar.window.panels.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.core.space.Vector3;
import org.ispar.dat.rooms.Room;
import org.jspecify.annotations.Nullable;

/** Finds a room's floors and walls among its solid polygons. */
final class FloorReader {
    /** The least rise of a floor's normal. It takes in ramps that can only be slid down. */
    private static final float FLOOR = 0.5f;

    /** Walls are cut this many metres over the floor, as on any plan, so doorways stay open. */
    private static final float CUT = 1;

    /** A wall may lean this many metres away from its floor. */
    private static final float LEAN = 0.5f;

    private FloorReader() {}

    static List<FloorPolygon> floorsOf(Room room) {
        var vertices = room.shape().vertexArray().vertices().toMap();
        var floors = new ArrayList<FloorPolygon>();
        var upright = new ArrayList<List<Vector3>>();
        for (var polygon : room.shape().physicsPolygons().toMap().values()) {
            var corners =
                    polygon.vertexIds().stream()
                            .map(vertices::get)
                            .filter(Objects::nonNull)
                            .map(vertex -> room.cell().frame().toOuter(vertex.origin()))
                            .toList();
            var normal = FloorPolygon.areaVector(corners).normalized();
            if (!normal.isFinite() || normal.length() == 0) {
                continue;
            }
            if (normal.z() >= FLOOR) {
                floors.add(new FloorPolygon(room.id(), corners, normal, List.of()));
            } else if (normal.z() > -FLOOR) {
                upright.add(corners);
            }
        }
        return floors.stream().map(floor -> walled(floor, upright)).toList();
    }

    private static FloorPolygon walled(FloorPolygon floor, List<List<Vector3>> upright) {
        var walls = new ArrayList<FloorPolygon.Wall>();
        for (var corners : upright) {
            var wall = cut(corners, floor);
            if (wall != null
                    && floor.nearest(wall.from().plus(wall.to()).times(0.5), LEAN) != null) {
                walls.add(wall);
            }
        }
        return new FloorPolygon(floor.room(), floor.corners(), floor.normal(), List.copyOf(walls));
    }

    private static FloorPolygon.@Nullable Wall cut(List<Vector3> corners, FloorPolygon floor) {
        Vector3 first = null;
        var last = corners.getLast();
        for (var corner : corners) {
            float from = floor.heightOf(last) - CUT;
            float to = floor.heightOf(corner) - CUT;
            if ((from < 0) != (to < 0)) {
                var crossing = last.plus(corner.minus(last).times(from / (from - to)));
                if (first != null) {
                    return new FloorPolygon.Wall(first, crossing);
                }
                first = crossing;
            }
            last = corner;
        }
        return null;
    }
}
