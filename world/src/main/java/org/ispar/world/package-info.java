/**
 * Where a reader of the world starts: a {@link org.ispar.world.WorldSnapshot} to ask, and the
 * {@link org.ispar.world.Event}s that tell when to ask again.
 */
package org.ispar.world;
