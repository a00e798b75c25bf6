package org.ispar.world.collision;

import org.ispar.core.space.Vector3;
import org.jspecify.annotations.Nullable;

/** The rules of one step on the ground. */
final class Walking {
    private Walking() {}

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
    static @Nullable Barrier step(MoveState state, Vector3 step, WalkMode mode) {
        var collider = state.collider();
        var at = state.feet().plus(step);
        var ahead = step.normalized().times(mode.lookAheadMetres(collider));
        var stride = ahead.length() > step.length() ? ahead : step;
        var land = state.feelsLand(at) ? state.landAt(at) : null;
        if (land == null && state.feelsLand(at)) {
            return Barrier.deadStop(Obstruction.LAND);
        }
        var support = supportAt(state, at, land, collider.ledgeDown(), stride);
        if (looksDeeper(support, ahead, collider)) {
            support = supportAt(state, at, land, collider.stepDown() - MoveState.SKIN, stride);
        }
        if (support.slope().z() < Shape.WALKABLE) {
            return atCliff(state, step, support);
        }
        boolean borne = Float.isFinite(support.height());
        var placed = borne ? Flat.atHeight(at, support.height()) : at;
        if (state.wayOutAt(placed) != null) {
            return new Barrier(Obstruction.SOLID, state.faceMet(placed));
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
            return new Barrier(Obstruction.BRINK, brink.times(-1));
        }
        if (!borne) {
            return Barrier.deadStop(Obstruction.BRINK);
        }
        return state.moveTo(placed) ? null : Barrier.deadStop(Obstruction.SOLID);
    }

    /** A cliff turns a walker along its edge, unless it rises so sharply that it stops it dead. */
    private static Barrier atCliff(MoveState state, Vector3 step, MoveState.Support cliff) {
        var ground = state.slope();
        if (cliff.height() > state.feet().z() + Flat.onPlane(step, ground).z() + state.lift()) {
            return Barrier.deadStop(Obstruction.LAND);
        }
        var edge = Flat.of(cliff.slope().cross(ground));
        return new Barrier(Obstruction.LAND, edge.cross(Flat.UP).normalized());
    }
}
