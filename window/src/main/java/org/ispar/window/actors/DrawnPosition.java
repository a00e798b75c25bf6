package org.ispar.window.actors;

import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Viewpoint;
import org.ispar.world.motion.MovingBody;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where a body is drawn. Asking a body allocates, so it is asked for a moment a little ahead, and
 * the frames between are interpolated; the farther from the camera, the less often.
 */
final class DrawnPosition {
    private static final long NEAR_STEP_NANOS = 60_000_000;
    private static final long FAR_STEP_NANOS = 500_000_000;
    private static final float NEAR_METRES = 6;
    private static final float FAR_METRES = 20;

    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Quaternionf fromTurn = new Quaternionf();
    private final Quaternionf toTurn = new Quaternionf();
    private @Nullable MovingBody body;
    private @Nullable LandblockId origin;
    private @Nullable Position latest;
    private long fromNanos;
    private long toNanos;

    /** Where it was last asked to be, which is good for its cell. */
    @Nullable Position latest() {
        return latest;
    }

    /** Sets a matrix to the body's place; false if it has none. */
    @SuppressWarnings("ReferenceEquality") // A body is replaced whenever it changes.
    boolean place(MovingBody now, long nanos, FrameContext frame, Matrix4x3f target) {
        var view = frame.view;
        if (now != body
                || !view.origin().equals(origin)
                || nanos < fromNanos
                || nanos > toNanos + FAR_STEP_NANOS) {
            body = now;
            origin = view.origin();
            // What is yet to be asked for must not fall on one frame for a whole crowd.
            sample(now, nanos, view);
            step(now, nanos, view, 0.5f + (System.identityHashCode(this) & 0xFF) / 512f);
        }
        while (nanos > toNanos) {
            step(now, toNanos, view, 1);
        }
        float share = (nanos - fromNanos) / (float) (toNanos - fromNanos);
        from.lerp(to, share, frame.point);
        target.translationRotate(
                frame.point.x,
                frame.point.y,
                frame.point.z,
                fromTurn.nlerp(toTurn, share, frame.turn));
        return latest != null;
    }

    private void step(MovingBody now, long start, Viewpoint view, float shortening) {
        from.set(to);
        fromTurn.set(toTurn);
        fromNanos = start;
        float farness =
                Math.clamp(
                        (view.focus.distance(from) - NEAR_METRES) / (FAR_METRES - NEAR_METRES),
                        0f,
                        1f);
        var way = now.way();
        boolean isQuick = way != null && way.isAirborne();
        long length =
                (long)
                        (shortening
                                * (NEAR_STEP_NANOS
                                        + (isQuick ? 0 : farness)
                                                * (FAR_STEP_NANOS - NEAR_STEP_NANOS)));
        // A sample beyond the way's end would slow the last stretch down.
        sample(
                now,
                way != null && way.endNanos() > start
                        ? Math.min(start + length, way.endNanos())
                        : start + length,
                view);
    }

    private void sample(MovingBody now, long nanos, Viewpoint view) {
        toNanos = nanos;
        latest = now.drawnAt(nanos);
        if (latest != null) {
            var turn = latest.rotation();
            view.toScene(latest, to);
            toTurn.set(turn.x(), turn.y(), turn.z(), turn.w());
        }
    }
}
