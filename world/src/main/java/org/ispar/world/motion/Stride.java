package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/**
 * Keys held down: a straight line, or an arc while turning.
 *
 * @param forward metres a second ahead
 * @param right metres a second to the right
 * @param turn radians a second, clockwise
 */
record Stride(Position start, long startNanos, float forward, float right, float turn, Floor floor)
        implements Trajectory {
    /** A mover is reported about once a second; one that falls silent for this long has stopped. */
    static final double HORIZON_SECONDS = 10;

    /** Below this rate an arc is a line, and its formula would divide by nearly nothing. */
    private static final float STRAIGHT = 1e-4f;

    @Override
    public Position at(long nanos) {
        double seconds = WorldTime.secondsBetween(startNanos, Math.min(nanos, endNanos()));
        if (seconds == 0) {
            return start;
        }
        double first = Math.toRadians(start.heading());
        double last = first + turn * seconds;
        boolean straight = Math.abs(turn) < STRAIGHT;
        // The way covered at one metre a second ahead; to the right is the same, a quarter turned.
        double east =
                straight ? Math.sin(first) * seconds : (Math.cos(first) - Math.cos(last)) / turn;
        double north =
                straight ? Math.cos(first) * seconds : (Math.sin(last) - Math.sin(first)) / turn;
        var facing = straight ? start : start.facing((float) (Math.toDegrees(last) % 360));
        if (mapSpeed() == 0) {
            return facing;
        }
        return floor.settle(
                facing.movedBy(
                        new Vector3(
                                (float) (forward * east + right * north),
                                (float) (forward * north - right * east),
                                0)));
    }

    @Override
    public long endNanos() {
        return mapSpeed() == 0 ? WorldTime.NEVER : WorldTime.after(startNanos, HORIZON_SECONDS);
    }

    @Override
    public float mapSpeed() {
        return (float) Math.sqrt(forward * forward + right * right);
    }
}
