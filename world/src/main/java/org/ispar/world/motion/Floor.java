package org.ispar.world.motion;

import org.ispar.core.space.Position;

/**
 * A guess at what a body stands on, made without collision: the terrain if it was on that, and
 * otherwise a level surface such as a room's floor or a bridge.
 */
record Floor(LoadedGround ground, float level, boolean isTerrain) {
    /** A body this near the terrain is taken to stand on it. */
    private static final float TOLERANCE = 0.5f;

    /** The floor of a body that is standing at a place. */
    static Floor under(Position position, LoadedGround ground) {
        float z = position.origin().z();
        float above = z - ground.heightAt(position);
        return above >= -TOLERANCE
                ? new Floor(ground, z, above <= TOLERANCE)
                : new Floor(LoadedGround.UNKNOWN, z, false);
    }

    /** The floor of a body in the air: the terrain below it, or else a given level. */
    static Floor below(Position position, LoadedGround ground, float level) {
        boolean overTerrain = position.origin().z() - ground.heightAt(position) >= -TOLERANCE;
        return new Floor(overTerrain ? ground : LoadedGround.UNKNOWN, level, overTerrain);
    }

    float heightAt(Position position) {
        float terrain = ground.heightAt(position);
        if (Float.isNaN(terrain)) {
            return level;
        }
        return isTerrain ? terrain : Math.max(level, terrain);
    }

    /** The same place on the map, standing on this floor. */
    Position settle(Position position) {
        return TrajectoryMath.atHeight(position, heightAt(position));
    }
}
