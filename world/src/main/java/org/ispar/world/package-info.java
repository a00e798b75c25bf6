/**
 * Where a reader of the world starts: a {@link org.ispar.world.WorldSnapshot} to ask, and the
 * {@link org.ispar.world.Event}s that tell when to ask again.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world;
