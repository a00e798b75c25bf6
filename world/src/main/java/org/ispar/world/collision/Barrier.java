package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/**
 * Why a step could not be taken.
 *
 * @param normal the way that it faces, across which a walker slides; zero if it stops one dead
 */
public record Barrier(Obstruction kind, Vector3 normal) {
    public static final Barrier NONE = deadStop(Obstruction.NONE);

    static Barrier deadStop(Obstruction kind) {
        return new Barrier(kind, Vector3.ZERO);
    }

    boolean isWall() {
        return kind == Obstruction.SOLID;
    }

    /** What is left of a step along the line where it meets the ground. */
    Vector3 slide(Vector3 step, Vector3 ground) {
        var line = normal.cross(ground).normalized();
        return line.times(line.dot(step));
    }
}
