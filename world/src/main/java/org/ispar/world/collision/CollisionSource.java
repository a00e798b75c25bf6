package org.ispar.world.collision;

import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.jspecify.annotations.Nullable;

/** Where landblocks come from. */
@FunctionalInterface
public interface CollisionSource {
    /** Null for one that is not at hand, which nothing can then enter. */
    @Nullable SolidLandblock block(LandblockId id);

    /** Whether a house's barrier keeps the body that moves out of a cell. */
    default boolean bars(CellId cell) {
        return false;
    }
}
