package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * The gap between where a body was drawn and where the server says it is, closed smoothly. It
 * changes only how the body is drawn, so a bot never acts on a place that is known to be wrong.
 *
 * @param offset from the true place to the drawn one, at the start
 * @param degrees from the true heading to the drawn one, at the start
 */
record Correction(Vector3 offset, float degrees, long startNanos, float seconds) {
    static final Correction NONE = new Correction(Vector3.ZERO, 0, 0, 0);

    /** A wider gap is jumped: gliding over it would pass through whatever stands between. */
    static final float SNAP_METRES = 20;

    private static final float UNSEEN_METRES = 0.05f;
    private static final float UNSEEN_DEGREES = 1;
    private static final float METRES_PER_SECOND = 7.5f;
    private static final float SHORTEST_SECONDS = 0.15f;
    private static final float LONGEST_SECONDS = 1;

    static Correction between(Position drawn, Position truth, long nanos) {
        var offset = truth.offsetTo(drawn);
        float metres = offset.length();
        float degrees = TrajectoryMath.turnBetween(truth.heading(), drawn.heading());
        boolean near = metres <= SNAP_METRES && Float.isFinite(degrees);
        if (!near || (metres < UNSEEN_METRES && Math.abs(degrees) < UNSEEN_DEGREES)) {
            return NONE;
        }
        return new Correction(
                offset,
                degrees,
                nanos,
                Math.clamp(metres / METRES_PER_SECOND, SHORTEST_SECONDS, LONGEST_SECONDS));
    }

    Position applyTo(Position truth, long nanos) {
        double elapsed = WorldTime.secondsBetween(startNanos, nanos);
        if (elapsed >= seconds) {
            return truth;
        }
        float left = (float) (1 - elapsed / seconds);
        var rotation = Quaternion.ofHeading(degrees * left).times(truth.rotation());
        return TrajectoryMath.rotated(truth.movedBy(offset.times(left)), rotation);
    }
}
