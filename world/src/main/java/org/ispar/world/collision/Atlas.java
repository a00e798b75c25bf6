package org.ispar.world.collision;

import org.ispar.core.identity.LandblockId;
import org.jspecify.annotations.Nullable;

/** Where sites come from. */
@FunctionalInterface
public interface Atlas {
    /** Null for one that is not at hand, which nothing can then enter. */
    @Nullable Site site(LandblockId id);
}
