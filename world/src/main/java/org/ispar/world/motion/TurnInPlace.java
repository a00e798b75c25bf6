package org.ispar.world.motion;

import org.ispar.core.space.Position;

/**
 * Turning on the spot, the shorter way.
 *
 * @param degrees how far; clockwise is positive
 */
record TurnInPlace(Position start, long startNanos, float degrees, long endNanos)
        implements Trajectory {
    static TurnInPlace towards(Position start, long nanos, float heading, float radiansPerSecond) {
        float degrees = TrajectoryMath.turnBetween(start.heading(), heading);
        return new TurnInPlace(
                start,
                nanos,
                degrees,
                WorldTime.after(nanos, Math.toRadians(Math.abs(degrees)) / radiansPerSecond));
    }

    @Override
    public Position at(long nanos) {
        double done =
                nanos >= endNanos
                        ? 1
                        : WorldTime.secondsBetween(startNanos, nanos)
                                / WorldTime.secondsBetween(startNanos, endNanos);
        return done > 0 ? start.facing(start.heading() + (float) (degrees * done)) : start;
    }

    @Override
    public float mapSpeed() {
        return 0;
    }
}
