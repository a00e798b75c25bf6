package org.ispar.world.runtime.ports;

import org.ispar.world.runtime.view.EntityState;

/** What a port holds for one incarnation. All calls come on the world's thread. */
@FunctionalInterface
public interface Lease {
    /** The entity has changed. A port that reads snapshots needs nothing here. */
    default void update(EntityState entity) {}

    /** Frees it. If this throws it is called again later; once it returns, nothing more is. */
    void release();
}
