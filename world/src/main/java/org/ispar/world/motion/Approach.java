package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;

/**
 * The server's move-to: a turn to face the way, and then a straight line.
 *
 * @param way from the start to where it stops
 */
record Approach(TurnInPlace turn, Vector3 way, float mapSpeed, Floor floor) implements Trajectory {
    @Override
    public Position at(long nanos) {
        var facing = turn.at(nanos);
        double seconds = WorldTime.secondsBetween(turn.endNanos(), nanos);
        if (seconds == 0) {
            return facing;
        }
        float done = (float) Math.min(1, seconds * mapSpeed / TrajectoryMath.mapLength(way));
        var moved = facing.movedBy(way.times(done));
        // Off the terrain, the straight line to the goal is the best guess at a ramp or a stair.
        return floor.isTerrain() ? floor.settle(moved) : moved;
    }

    @Override
    public long endNanos() {
        return WorldTime.after(turn.endNanos(), TrajectoryMath.mapLength(way) / (double) mapSpeed);
    }
}
