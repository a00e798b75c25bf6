package org.ispar.world.collision;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;

/** Geometry on the map, where height doesn't count. */
public final class Flat {
    static final Vector3 UP = new Vector3(0, 0, 1);

    private Flat() {}

    public static Vector3 of(Vector3 vector) {
        return new Vector3(vector.x(), vector.y(), 0);
    }

    public static float length(Vector3 vector) {
        return (float) Math.sqrt(vector.x() * vector.x() + vector.y() * vector.y());
    }

    /** The way from one landblock's corner to another's. */
    public static Vector3 between(LandblockId from, LandblockId to) {
        return new Vector3(
                (to.x() - from.x()) * LandblockId.SIZE, (to.y() - from.y()) * LandblockId.SIZE, 0);
    }

    static Vector3 atHeight(Vector3 point, float z) {
        return new Vector3(point.x(), point.y(), z);
    }

    /** A step on the map, raised or lowered to run along a plane with this normal. */
    static Vector3 onPlane(Vector3 step, Vector3 normal) {
        return atHeight(step, -of(step).dot(normal) / normal.z());
    }
}
