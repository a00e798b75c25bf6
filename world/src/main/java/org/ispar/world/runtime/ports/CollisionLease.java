package org.ispar.world.runtime.ports;

import org.ispar.world.collision.ObjectShape;
import org.jspecify.annotations.Nullable;

/** An entity's place among the things that a walker can meet. */
public interface CollisionLease extends Lease {
    /**
     * What it stops a walker with just now; null if it can be walked through, as an open door can.
     */
    @Nullable ObjectShape shape();
}
