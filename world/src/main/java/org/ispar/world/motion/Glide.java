package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/**
 * One step of the player's own movement, so that a window can draw it between two steps.
 *
 * @param velocity metres a second
 * @param turn degrees a second, clockwise
 * @param endNanos when the next step is due; the player goes no further than that
 */
public record Glide(
        Position start,
        long startNanos,
        Vector3 velocity,
        float turn,
        long endNanos,
        boolean isAirborne)
        implements Trajectory {
    @Override
    public Position at(long nanos) {
        float seconds = (float) Nanos.secondsBetween(startNanos, Math.min(nanos, endNanos));
        if (seconds == 0) {
            return start;
        }
        var moved = start.movedBy(velocity.times(seconds));
        return turn == 0 ? moved : moved.facing(start.heading() + turn * seconds);
    }

    @Override
    public float mapSpeed() {
        return Places.mapLength(velocity);
    }
}
