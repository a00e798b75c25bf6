package org.ispar.world.collision;

import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/** The rules of one step on the ground. */
final class Walking {
    /** One try ahead, one along a wall, and one along the next wall. */
    private static final int TRIES = 3;

    /** What is left of a step after sliding is dropped below this, in metres. */
    private static final float LEAST = 0.001f;

    /** Why a step can't be taken, and the direction on the map that is barred; zero if all are. */
    private record Barrier(Obstruction kind, Vector3 across) {}

    private Walking() {}

    static Obstruction step(MoveState state, Vector3 wanted, boolean slides) {
        var obstruction = Obstruction.NONE;
        var step = wanted;
        for (int i = 0; i < TRIES; i++) {
            var barrier = attempt(state, step);
            if (barrier == null) {
                break;
            }
            obstruction = barrier.kind();
            var across = Flat.of(barrier.across()).normalized();
            step = step.minus(across.times(across.dot(step)));
            if (!slides || across.length() == 0 || step.length() < LEAST || step.dot(wanted) <= 0) {
                break;
            }
        }
        return obstruction;
    }

    /** Whether there is something to stand on, no further than a step down. */
    static boolean isSupported(MoveState state) {
        var feet = state.feet();
        float lowest = feet.z() - state.collider().stepDown();
        if (state.supportAt(feet, lowest, feet.z() + state.collider().stepUp()).height()
                >= lowest) {
            return true;
        }
        var land = state.feelsLand(feet) ? state.landAt(feet) : null;
        // With no land at all there is nothing to fall on either.
        return land == null ? state.isOutdoors() : land.isWalkable() && land.height() >= lowest;
    }

    /** Takes a step and gives null, or stays and says why. */
    private static @Nullable Barrier attempt(MoveState state, Vector3 step) {
        var collider = state.collider();
        var at = state.feet().plus(step);
        var stride = step.normalized().times(collider.stride());
        var land = state.feelsLand(at) ? state.landAt(at) : null;
        if (land == null && state.feelsLand(at)) {
            return new Barrier(Obstruction.LAND, Vector3.ZERO);
        }
        var support = supportAt(state, at, land, collider.ledgeDown(), stride);
        if (looksDeeper(support, stride, collider)) {
            support = supportAt(state, at, land, collider.stepDown(), stride);
        }
        if (support.slope().z() < Shape.WALKABLE) {
            return new Barrier(
                    Obstruction.LAND, acrossCliff(state.landAt(state.feet()), support.slope()));
        }
        boolean borne = Float.isFinite(support.height());
        var placed = borne ? Flat.atHeight(at, support.height()) : at;
        var contact = state.contactAt(placed);
        if (contact != null) {
            return new Barrier(Obstruction.SOLID, contact.across());
        }
        return settle(state, placed, borne, support.brink());
    }

    /**
     * What would bear the feet at a point, of the shapes and the land, no more than some metres
     * down.
     */
    private static MoveState.Support supportAt(
            MoveState state,
            Vector3 at,
            Vicinity.@Nullable Land land,
            float depth,
            Vector3 stride) {
        float highest = at.z() + state.collider().stepUp();
        var support = state.supportAt(at, at.z() - depth, highest, stride);
        // The land is no ceiling to a cellar, but it lifts whoever is under it in the open.
        if (land == null
                || land.height() < at.z() - depth
                || (land.height() > highest && !state.isOutdoors())) {
            return support;
        }
        if (land.height() > support.height()) {
            return new MoveState.Support(land.height(), land.normal(), null);
        }
        return land.isWalkable()
                ? new MoveState.Support(support.height(), support.slope(), null)
                : support;
    }

    /**
     * A walker stops half a radius past a brink, unless one stride takes it from there clear of the
     * edge.
     */
    private static boolean looksDeeper(
            MoveState.Support shallow, Vector3 stride, Collider collider) {
        var brink = shallow.brink();
        return !Float.isFinite(shallow.height())
                || (brink != null && stride.dot(brink.normalized()) > collider.radius() / 2);
    }

    private static @Nullable Barrier settle(
            MoveState state, Vector3 placed, boolean borne, @Nullable Vector3 brink) {
        if (brink != null && brink.dot(placed.minus(state.feet())) > 0) {
            return new Barrier(Obstruction.BRINK, brink);
        }
        if (!borne) {
            return new Barrier(Obstruction.BRINK, Vector3.ZERO);
        }
        return state.moveTo(placed) ? null : new Barrier(Obstruction.SOLID, Vector3.ZERO);
    }

    /** Square to the line where a cliff meets the ground. */
    private static Vector3 acrossCliff(Vicinity.@Nullable Land ground, Vector3 cliff) {
        var slope = cliff.times(1 / cliff.z());
        return ground == null ? slope : slope.minus(ground.normal().times(1 / ground.normal().z()));
    }
}
