package org.ispar.world.motion;

import org.ispar.core.space.Position;

/** Standing still. */
public record Rest(Position position) implements Trajectory {
    @Override
    public Position at(long nanos) {
        return position;
    }

    @Override
    public long endNanos() {
        return WorldTime.NEVER;
    }

    @Override
    public float mapSpeed() {
        return 0;
    }
}
