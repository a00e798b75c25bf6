package org.ispar.world.motion;

import org.ispar.core.space.Position;

/**
 * Turning on the spot, the shorter way.
 *
 * @param degrees how far; clockwise is positive
 */
record Turn(Position start, long startNanos, float degrees, long endNanos) implements Trajectory {
    static Turn towards(Position start, long nanos, float heading, float radiansPerSecond) {
        float degrees = Places.turnBetween(start.heading(), heading);
        return new Turn(
                start,
                nanos,
                degrees,
                Nanos.after(nanos, Math.toRadians(Math.abs(degrees)) / radiansPerSecond));
    }

    @Override
    public Position at(long nanos) {
        double done =
                nanos >= endNanos
                        ? 1
                        : Nanos.secondsBetween(startNanos, nanos)
                                / Nanos.secondsBetween(startNanos, endNanos);
        return done > 0 ? start.facing(start.heading() + (float) (degrees * done)) : start;
    }

    @Override
    public float mapSpeed() {
        return 0;
    }
}
