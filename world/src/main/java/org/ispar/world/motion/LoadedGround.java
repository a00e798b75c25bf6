package org.ispar.world.motion;

import org.ispar.core.space.Position;

/** The terrain, as far as it is loaded. It never changes and never waits for a disk. */
@FunctionalInterface
public interface LoadedGround {
    /** The ground of a session without DATs. */
    LoadedGround UNKNOWN = position -> Float.NaN;

    /** The terrain's height at a place; NaN indoors, and where it isn't loaded. */
    float heightAt(Position position);
}
