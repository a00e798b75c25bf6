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
        var at = state.feet().plus(step);
        float lowest = at.z() - state.collider().stepDown();
        float highest = at.z() + state.collider().stepUp();
        var support = state.supportAt(at, lowest, highest);
        if (state.feelsLand(at)) {
            var land = state.landAt(at);
            if (land == null) {
                return new Barrier(Obstruction.LAND, Vector3.ZERO);
            }
            // The land is no ceiling to a cellar, but it lifts whoever is under it in the open.
            if (land.height() >= lowest && (land.height() <= highest || state.isOutdoors())) {
                if (land.isWalkable()) {
                    support =
                            new MoveState.Support(Math.max(support.height(), land.height()), null);
                } else if (land.height() > support.height()) {
                    return new Barrier(
                            Obstruction.LAND, acrossCliff(state.landAt(state.feet()), land));
                }
            }
        }
        boolean borne = support.height() >= lowest;
        var placed = borne ? Flat.atHeight(at, support.height()) : at;
        var contact = state.contactAt(placed);
        if (contact != null) {
            return new Barrier(Obstruction.SOLID, contact.across());
        }
        return settle(state, placed, borne, support.brink());
    }

    private static @Nullable Barrier settle(
            MoveState state, Vector3 placed, boolean borne, @Nullable Vector3 brink) {
        if (brink != null && brink.dot(placed.minus(state.feet())) > 0) {
            return new Barrier(Obstruction.SOLID, brink);
        }
        return borne && state.moveTo(placed) ? null : new Barrier(Obstruction.SOLID, Vector3.ZERO);
    }

    /** Square to the line where a cliff meets the ground. */
    private static Vector3 acrossCliff(Vicinity.@Nullable Land ground, Vicinity.Land cliff) {
        var slope = cliff.normal().times(1 / cliff.normal().z());
        return ground == null ? slope : slope.minus(ground.normal().times(1 / ground.normal().z()));
    }
}
