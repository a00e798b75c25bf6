package org.ispar.client.navigation;

import org.ispar.core.space.Vector3;

/**
 * A way from one area into the next: a portal, or an edge of the land.
 *
 * @param point its middle, at the height of the feet
 * @param across the unit direction straight through it
 * @param toll metres added for how unlikely it is that a walker gets through
 */
record Passage(Area from, Area to, Vector3 point, Vector3 across, double toll) {
    /** The toll of what is taken only if there is no other way at all. */
    static final double LAST_RESORT = 100_000;

    /** A sum of metres and tolls, less its last resorts. Infinity, for no way at all, stays. */
    static double withoutLastResorts(double cost) {
        return Double.isInfinite(cost) ? cost : cost % LAST_RESORT;
    }

    /** Metres from a point to the passage; negative by as much as the point is beyond it. */
    double metresFrom(Vector3 place) {
        var offset = place.minus(point);
        float beyond = offset.dot(across);
        return beyond <= 0 ? offset.length() : offset.minus(across.times(beyond)).length() - beyond;
    }
}
