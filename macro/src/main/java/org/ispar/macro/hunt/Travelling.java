package org.ispar.macro.hunt;

import org.ispar.core.space.Position;
import org.ispar.world.WorldSnapshot;

/** Where the hunter goes when it has nothing else to do. */
interface Travelling extends Duty {
    /** Whether a monster at a place is near enough to its way to be sought out. */
    boolean isNearTheWay(Position place);

    /** Whether going on comes before picking fights. */
    default boolean isPressing(WorldSnapshot world) {
        return false;
    }

    /** Hears that the character has arrived somewhere through portal space. */
    default void teleported(Position arrival) {}
}
