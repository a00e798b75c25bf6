package org.ispar.dat.terrain;

import org.ispar.core.space.Vector3;

/** Half a cell of ground, counter-clockwise from above, in its landblock's space. */
public record Triangle(Vector3 a, Vector3 b, Vector3 c) {
    /** The unit normal, which points up. */
    public Vector3 normal() {
        return b.minus(a).cross(c.minus(a)).normalized();
    }
}
