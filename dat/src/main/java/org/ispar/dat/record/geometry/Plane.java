package org.ispar.dat.record.geometry;

import org.ispar.core.space.Vector3;
import org.ispar.core.wire.layout.Wire;

/** The points p where {@code normal · p + d} is zero. */
@Wire
public record Plane(Vector3 normal, float d) {
    /** How far a point is in front of the plane; negative behind it. */
    public float distanceTo(Vector3 point) {
        return normal.dot(point) + d;
    }
}
