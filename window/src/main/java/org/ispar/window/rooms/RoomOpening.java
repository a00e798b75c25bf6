package org.ispar.window.rooms;

import java.util.List;
import org.ispar.core.space.Vector3;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** An opening of a room, in its landblock's space. */
final class RoomOpening {
    final RoomNode room;

    /** Among the portals of its room's record. */
    final int index;

    /** Null if it leads to the open air. */
    final @Nullable RoomNode target;

    final Vector3f[] corners;
    private final Vector3f min = new Vector3f(Float.MAX_VALUE);
    private final Vector3f max = new Vector3f(-Float.MAX_VALUE);

    /** Towards its own room. */
    private final Vector3f normal = new Vector3f();

    RoomOpening(
            RoomNode room,
            int index,
            @Nullable RoomNode target,
            List<Vector3> points,
            boolean isRoomInFront) {
        this.room = room;
        this.index = index;
        this.target = target;
        corners =
                points.stream()
                        .map(point -> new Vector3f(point.x(), point.y(), point.z()))
                        .toArray(Vector3f[]::new);
        for (int i = 0; i < corners.length; i++) {
            min.min(corners[i]);
            max.max(corners[i]);
            var next = new Vector3f(corners[(i + 1) % corners.length]).sub(corners[0]);
            normal.add(new Vector3f(corners[i]).sub(corners[0]).cross(next));
        }
        normal.normalize(isRoomInFront ? 1 : -1);
    }

    /** How far a point is on its own room's side; negative on the other. */
    float depthOf(Vector3f point) {
        return normal.dot(point.x - corners[0].x, point.y - corners[0].y, point.z - corners[0].z);
    }

    /** Whether its box is within some metres of a point. */
    boolean isWithin(float metres, float x, float y, float z) {
        return Intersectionf.testAabSphere(
                min.x, min.y, min.z, max.x, max.y, max.z, x, y, z, metres * metres);
    }

    boolean touches(Vector3f boxMin, Vector3f boxMax) {
        return Intersectionf.testAabAab(min, max, boxMin, boxMax);
    }
}
