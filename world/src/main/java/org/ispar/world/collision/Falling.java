package org.ispar.world.collision;

import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/** The rules of one step through the air. */
final class Falling {
    private static final int TRIES = 3;

    /** Feet that pass this little under a floor still land on it, in metres. */
    private static final float CATCH = 0.15f;

    private Falling() {}

    /** Moves for a short time, and gives the velocity that is left; null once it stands. */
    static @Nullable Vector3 step(Mover mover, Vector3 velocity, float seconds) {
        var left = velocity;
        for (int i = 0; i < TRIES; i++) {
            var at = mover.feet().plus(left.times(seconds));
            float floor =
                    left.z() > 0
                            ? Float.NEGATIVE_INFINITY
                            : mover.supportAt(at, at.z(), mover.feet().z() + CATCH).height();
            Vector3 slope = null;
            if (mover.feelsLand(at)) {
                var land = mover.landAt(at);
                if (land == null) {
                    left = upright(left);
                    continue;
                }
                if (land.height() > Math.max(at.z(), floor)
                        && (mover.isOutdoors() || land.height() <= mover.feet().z() + CATCH)) {
                    floor = land.height();
                    slope = land.isWalkable() ? null : land.normal();
                }
            }
            var placed = Flat.atHeight(at, Math.max(at.z(), floor));
            var contact = mover.contactAt(placed);
            if (contact != null) {
                left = along(contact.shape().awayFrom(contact.centre()), left);
            } else if (!mover.moveTo(placed)) {
                left = upright(left);
            } else {
                return slope != null ? along(slope, left) : floor >= at.z() ? null : left;
            }
        }
        // It is wedged. On the way up it drops back; on the way down it has found a footing.
        return velocity.z() > 0
                ? Vector3.ZERO
                : Flat.length(velocity) > 0 ? upright(velocity) : null;
    }

    private static Vector3 along(Vector3 normal, Vector3 velocity) {
        return velocity.minus(normal.times(Math.min(0, normal.dot(velocity))));
    }

    private static Vector3 upright(Vector3 velocity) {
        return new Vector3(0, 0, velocity.z());
    }
}
