/**
 * The writer's side of the entities: identity, ordering and lifetime. {@link
 * org.ispar.world.runtime.LiveEntities} composes it; {@code docs/entities.md} has the lifecycle.
 */
package org.ispar.world.runtime;
