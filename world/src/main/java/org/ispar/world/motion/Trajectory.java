package org.ispar.world.motion;

import org.ispar.core.space.Position;

/** Where a body is at any time; immutable. Before its start and after its end it stands still. */
public interface Trajectory {
    Position at(long nanos);

    /** When it ends and the body needs another, or {@link WorldTime#NEVER}. */
    long endNanos();

    /** The most metres a second that it ever covers on the map. */
    float mapSpeed();

    default boolean isAirborne() {
        return false;
    }
}
