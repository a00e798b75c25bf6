package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/** What a slope makes of a step on the map. Going down, the whole step is covered. */
public enum Uphill {
    /**
     * As with held keys: the step is laid onto the slope, which shortens it and turns it towards
     * the level.
     */
    TURNS_ASIDE {
        @Override
        Vector3 apply(Vector3 step, Vector3 normal) {
            return step.minus(Flat.of(normal).times(Math.min(0, normal.dot(step))));
        }
    },
    /** As for a player who steers against that: it keeps to its line, and is slowed as much. */
    KEEPS_LINE {
        @Override
        Vector3 apply(Vector3 step, Vector3 normal) {
            float into = normal.dot(step);
            if (into >= 0) {
                return step;
            }
            var neededPush = step.plus(Flat.of(normal).times(into / (normal.z() * normal.z())));
            return step.times(step.length() / neededPush.length());
        }
    };

    abstract Vector3 apply(Vector3 step, Vector3 normal);
}
