package org.ispar.world.runtime.ports;

import org.ispar.world.runtime.view.EntityState;

/**
 * Gives an entity one kind of resource. It is called on the world's thread, so one that works with
 * the GPU posts to the render thread. Whatever it feeds back waits in the world's queue.
 *
 * @param <L> what it hands out
 */
@FunctionalInterface
public interface EntityPort<L extends Lease> {
    /**
     * Acquires the resource for an entity, which has its model. If this throws it must hold
     * nothing, and it is asked again later.
     */
    L acquire(EntityState entity);
}
