package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/** The geometry that the trajectories share. */
final class TrajectoryMath {
    static final Vector3 UP = new Vector3(0, 0, 1);

    private static final Vector3 RIGHT = new Vector3(1, 0, 0);

    private TrajectoryMath() {}

    static Position atHeight(Position position, float z) {
        var origin = position.origin();
        return new Position(
                position.cell(), new Vector3(origin.x(), origin.y(), z), position.rotation());
    }

    static Position rotated(Position position, Quaternion rotation) {
        return new Position(position.cell(), position.origin(), rotation);
    }

    /** The shorter turn between two headings, in degrees; clockwise is positive. */
    static float turnBetween(float from, float to) {
        return (float) Math.IEEEremainder(to - from, 360);
    }

    static float mapLength(Vector3 vector) {
        return (float)
                Math.sqrt((double) vector.x() * vector.x() + (double) vector.y() * vector.y());
    }

    /** The rotation of something that points along a direction, as an arrow does. */
    static Quaternion along(Vector3 direction) {
        float pitch = (float) Math.atan2(direction.z(), mapLength(direction));
        return Quaternion.ofHeading(direction.heading()).times(Quaternion.about(RIGHT, pitch));
    }
}
