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
    static @Nullable Vector3 step(MoveState state, Vector3 velocity, float seconds) {
        var left = velocity;
        for (int i = 0; i < TRIES; i++) {
            var at = state.feet().plus(left.times(seconds));
            var floor = floorAt(state, at, left.z() > 0);
            if (floor == null) {
                left = upright(left);
                continue;
            }
            var placed = Flat.atHeight(at, Math.max(at.z(), floor.height()));
            var crease = creaseAhead(state, floor, left);
            var away = state.wayOutAt(placed);
            if (crease != null && i > 0) {
                return null; // The bottom of a pit.
            } else if (crease != null) {
                left = crease.times(crease.dot(left));
            } else if (away != null) {
                left = along(away, left);
            } else if (state.moveTo(placed)) {
                return floor.height() < at.z()
                        ? left
                        : floor.isWalkable() ? null : along(floor.normal(), left);
            } else {
                left = upright(left);
            }
        }
        return wedged(velocity);
    }

    /** What the feet would pass through on the way to a point; null if nobody may go there. */
    private static Vicinity.@Nullable Land floorAt(MoveState state, Vector3 at, boolean rising) {
        float highest = state.feet().z() + CATCH;
        var floor =
                new Vicinity.Land(
                        rising
                                ? Float.NEGATIVE_INFINITY
                                : state.supportAt(at, at.z(), highest).height(),
                        Flat.UP);
        if (!state.feelsLand(at)) {
            return floor;
        }
        var land = state.landAt(at);
        return land == null
                        || (land.height() > Math.max(at.z(), floor.height())
                                && (state.isOutdoors() || land.height() <= highest))
                ? land
                : floor;
    }

    /** The direction of the gully, if it slides down one cliff and would be carried up another. */
    private static @Nullable Vector3 creaseAhead(
            MoveState state, Vicinity.Land ahead, Vector3 velocity) {
        if (ahead.isWalkable() || velocity.z() > 0 || ahead.height() <= state.feet().z()) {
            return null;
        }
        var under = state.landAt(state.feet());
        return under != null && state.feet().z() - under.height() < CATCH
                ? under.normal().cross(ahead.normal()).normalized()
                : null;
    }

    /** On the way up it drops back; on the way straight down it has found a footing. */
    private static @Nullable Vector3 wedged(Vector3 velocity) {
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
