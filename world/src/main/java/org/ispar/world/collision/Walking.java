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
    private record Bar(Obstruction kind, Vector3 across) {}

    private Walking() {}

    static Obstruction step(Mover mover, Vector3 wanted, boolean slides) {
        var hindrance = Obstruction.NONE;
        var step = wanted;
        for (int i = 0; i < TRIES; i++) {
            var bar = attempt(mover, step);
            if (bar == null) {
                break;
            }
            hindrance = bar.kind();
            var across = Flat.of(bar.across()).normalized();
            step = step.minus(across.times(across.dot(step)));
            if (!slides || across.length() == 0 || step.length() < LEAST || step.dot(wanted) <= 0) {
                break;
            }
        }
        return hindrance;
    }

    /** Whether there is something to stand on, no further than a step down. */
    static boolean isSupported(Mover mover) {
        var feet = mover.feet();
        float lowest = feet.z() - mover.figure().stepDown();
        if (mover.supportAt(feet, lowest, feet.z() + mover.figure().stepUp()).height() >= lowest) {
            return true;
        }
        var land = mover.feelsLand(feet) ? mover.landAt(feet) : null;
        // With no land at all there is nothing to fall on either.
        return land == null ? mover.isOutdoors() : land.isWalkable() && land.height() >= lowest;
    }

    /** Takes a step and gives null, or stays and says why. */
    private static @Nullable Bar attempt(Mover mover, Vector3 step) {
        var at = mover.feet().plus(step);
        float lowest = at.z() - mover.figure().stepDown();
        float highest = at.z() + mover.figure().stepUp();
        var support = mover.supportAt(at, lowest, highest);
        if (mover.feelsLand(at)) {
            var land = mover.landAt(at);
            if (land == null) {
                return new Bar(Obstruction.LAND, Vector3.ZERO);
            }
            // The land is no ceiling to a cellar, but it lifts whoever is under it in the open.
            if (land.height() >= lowest && (land.height() <= highest || mover.isOutdoors())) {
                if (land.isWalkable()) {
                    support = new Mover.Support(Math.max(support.height(), land.height()), null);
                } else if (land.height() > support.height()) {
                    return new Bar(Obstruction.LAND, acrossCliff(mover.landAt(mover.feet()), land));
                }
            }
        }
        boolean borne = support.height() >= lowest;
        var placed = borne ? Flat.atHeight(at, support.height()) : at;
        var contact = mover.contactAt(placed);
        if (contact != null) {
            return new Bar(Obstruction.SOLID, contact.across());
        }
        return settle(mover, placed, borne, support.brink());
    }

    private static @Nullable Bar settle(
            Mover mover, Vector3 placed, boolean borne, @Nullable Vector3 brink) {
        if (brink != null && brink.dot(placed.minus(mover.feet())) > 0) {
            return new Bar(Obstruction.SOLID, brink);
        }
        return borne && mover.moveTo(placed) ? null : new Bar(Obstruction.SOLID, Vector3.ZERO);
    }

    /** Square to the line where a cliff meets the ground. */
    private static Vector3 acrossCliff(Vicinity.@Nullable Land ground, Vicinity.Land cliff) {
        var slope = cliff.normal().times(1 / cliff.normal().z());
        return ground == null ? slope : slope.minus(ground.normal().times(1 / ground.normal().z()));
    }
}
