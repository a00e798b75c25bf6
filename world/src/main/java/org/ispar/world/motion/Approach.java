package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/**
 * The server's move-to: a turn to face the way, and then a straight line.
 *
 * @param way from the start to where it stops
 */
record Approach(Turn turn, Vector3 way, float mapSpeed, Floor floor) implements Trajectory {
    @Override
    public Position at(long nanos) {
        var facing = turn.at(nanos);
        double seconds = Nanos.secondsBetween(turn.endNanos(), nanos);
        if (seconds == 0) {
            return facing;
        }
        float done = (float) Math.min(1, seconds * mapSpeed / Places.mapLength(way));
        var moved = facing.movedBy(way.times(done));
        // Off the terrain, the straight line to the goal is the best guess at a ramp or a stair.
        return floor.isTerrain() ? floor.settle(moved) : moved;
    }

    @Override
    public long endNanos() {
        return Nanos.after(turn.endNanos(), Places.mapLength(way) / (double) mapSpeed);
    }
}
