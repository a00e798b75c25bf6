package org.ispar.window.entities;

import org.ispar.core.space.Position;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Viewpoint;
import org.ispar.world.motion.MovingBody;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;
import org.ispar.world.runtime.view.WorldOrigin;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Interpolates {@link EntityView#drawnAt}, which allocates and so is not called at every frame. It
 * is sampled a little ahead; the farther from the camera, the less often.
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
    private WorldOrigin origin = WorldOrigin.UNKNOWN;
    private @Nullable Position latest;
    private long fromNanos;
    private long toNanos;

    /** Where it was last asked to be, which is good for its cell. */
    @Nullable Position latest() {
        return latest;
    }

    /** Sets a matrix to the body's place; false if it has none. */
    @SuppressWarnings("ReferenceEquality") // A body is replaced whenever it changes.
    boolean place(EntityView world, EntityState entity, FrameContext frame, Matrix4x3f target) {
        long nanos = world.nanos();
        var view = frame.view;
        if (entity.body() != body
                || !view.origin().equals(origin)
                || nanos < fromNanos
                || nanos > toNanos + FAR_STEP_NANOS) {
            body = entity.body();
            origin = view.origin();
            // The first step's length varies, so that a crowd's samples fall on different frames.
            sample(world, entity, nanos);
            step(world, entity, nanos, view, 0.5f + (System.identityHashCode(this) & 0xFF) / 512f);
        }
        while (nanos > toNanos) {
            step(world, entity, toNanos, view, 1);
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

    private void step(
            EntityView world, EntityState entity, long start, Viewpoint view, float shortening) {
        from.set(to);
        fromTurn.set(toTurn);
        fromNanos = start;
        float farness =
                Math.clamp(
                        (view.focus.distance(from) - NEAR_METRES) / (FAR_METRES - NEAR_METRES),
                        0f,
                        1f);
        var way = entity.body().way();
        boolean isQuick = way != null && way.isAirborne();
        long length =
                (long)
                        (shortening
                                * (NEAR_STEP_NANOS
                                        + (isQuick ? 0 : farness)
                                                * (FAR_STEP_NANOS - NEAR_STEP_NANOS)));
        // A sample beyond the way's end would slow the last stretch down.
        sample(
                world,
                entity,
                way != null && way.endNanos() > start
                        ? Math.min(start + length, way.endNanos())
                        : start + length);
    }

    private void sample(EntityView world, EntityState entity, long nanos) {
        toNanos = nanos;
        latest = world.drawnAt(entity, nanos);
        if (latest != null) {
            var turn = latest.rotation();
            var point = world.origin().toScene(latest);
            to.set(point.x(), point.y(), point.z());
            toTurn.set(turn.x(), turn.y(), turn.z(), turn.w());
        }
    }
}
