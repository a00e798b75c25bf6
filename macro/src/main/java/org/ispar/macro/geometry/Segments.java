package org.ispar.macro.geometry;

import org.ispar.core.space.Vector3;

/** Straight lines, for routes. */
public final class Segments {
    private Segments() {}

    /** From the origin to the nearest point between two others. */
    public static double distanceFromOrigin(Vector3 from, Vector3 to) {
        var way = to.minus(from);
        double along = Math.clamp(-from.dot(way) / Math.max(way.dot(way), 1e-6), 0, 1);
        return from.plus(way.times(along)).length();
    }
}
