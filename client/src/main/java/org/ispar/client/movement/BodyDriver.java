package org.ispar.client.movement;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Solid;
import org.ispar.world.collision.WalkMode;
import org.jspecify.annotations.Nullable;

/**
 * Whatever moves the body just now. It is asked a little ahead of time, and may be asked twice
 * about one moment.
 */
interface BodyDriver {
    /** How a driver's turn ended. */
    enum Ending {
        FINISHED,
        /** It could make no headway, or the server put the body back. */
        BLOCKED,
        /** Another driver took over. */
        DISPLACED
    }

    /** What to do next; null once it has finished. */
    @Nullable Control next(BodyState body, Speeds speeds, long nanos);

    /**
     * Whether the server is told of its keys. It would take them for a refusal of its own order.
     */
    boolean isAnnounced();

    /** What it treats as solid within some metres of a place, though it isn't. */
    default List<Solid> keepsClearOf(Obstacles obstacles, Position place, float metres) {
        return List.of();
    }

    default WalkMode walkMode() {
        return WalkMode.KEYS;
    }

    /** Whether it pushes on against a wall. */
    default boolean persists() {
        return false;
    }
}
