package org.ispar.client.movement;

import org.ispar.core.space.Vector3;
import org.ispar.world.collision.BodyState;
import org.jspecify.annotations.Nullable;

/** A turn on the spot, the shorter way. */
record Turning(float heading, Gait gait) implements BodyDriver {
    /** Near enough, in degrees. */
    private static final float FACING = 0.1f;

    /** Degrees clockwise from one heading to another, from -180 to 180. */
    static float between(float from, float to) {
        return (float) Math.IEEEremainder(to - from, 360);
    }

    static Control by(float degrees, Gait gait) {
        var keys = new HeldKeys(0, 0, degrees > 0 ? 1 : -1, true);
        float speed = keys.turnSpeed() * gait.speed();
        return new Control(
                keys,
                Vector3.ZERO,
                keys.turn() * speed,
                Math.min(Control.FRAME_SECONDS, Math.abs(degrees) / speed));
    }

    @Override
    public @Nullable Control next(BodyState body, Speeds speeds, long nanos) {
        float degrees = between(body.position().heading(), heading);
        return Math.abs(degrees) <= FACING ? null : by(degrees, gait);
    }

    @Override
    public boolean isAnnounced() {
        return !gait.isOrdered();
    }
}
