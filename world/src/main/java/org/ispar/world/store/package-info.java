/** Immutable collections that share structure, so that a snapshot costs nothing to take. */
package org.ispar.world.store;
