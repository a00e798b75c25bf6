/**
 * What happened to each object, when and by which message, kept even after the object is gone.
 *
 * <p>Only Ispar implements the interfaces here, and they may gain methods in any release.
 */
package org.ispar.world.history;
