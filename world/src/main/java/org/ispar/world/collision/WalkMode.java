package org.ispar.world.collision;

import org.ispar.core.space.Vector3;

/** How a body is walked. Going down a slope, both ways cover the whole step on the map. */
public enum WalkMode {
    /**
     * As the game walks held keys: in whole strides, so a high ledge is climbed only if one happens
     * to end well in. A slope shortens a step and turns it towards the level.
     */
    KEYS {
        @Override
        Vector3 onSlope(Vector3 step, Vector3 normal) {
            return step.minus(Flat.of(normal).times(Math.min(0, normal.dot(step))));
        }

        @Override
        float stepMetres(Collider collider) {
            return Math.max(MoveState.STEP, collider.stride());
        }

        @Override
        float lookAheadMetres(Collider collider) {
            return 0;
        }
    },

    /**
     * As a player walks who knows the way: it keeps to its line on a slope, and is slowed as much;
     * and it takes any ledge that a well-timed stride would. So the end doesn't depend on luck.
     */
    ROUTE {
        @Override
        Vector3 onSlope(Vector3 step, Vector3 normal) {
            float into = normal.dot(step);
            if (into >= 0) {
                return step;
            }
            var neededPush = step.plus(Flat.of(normal).times(into / (normal.z() * normal.z())));
            return step.times(step.length() / neededPush.length());
        }

        @Override
        float stepMetres(Collider collider) {
            return MoveState.STEP;
        }

        @Override
        float lookAheadMetres(Collider collider) {
            return collider.stride();
        }
    };

    /** What ground with a normal makes of a step on the map. */
    abstract Vector3 onSlope(Vector3 step, Vector3 normal);

    /** The longest step among solids. */
    abstract float stepMetres(Collider collider);

    /** How far before its feet the top or the foot of a ledge counts as reached. */
    abstract float lookAheadMetres(Collider collider);
}
