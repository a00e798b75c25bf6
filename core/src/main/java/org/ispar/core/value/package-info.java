/**
 * Small immutable values of the wire: runs of bytes, and numbers that have names but may hold a
 * value that nobody has named yet.
 *
 * <p>{@link org.ispar.core.value.Named} and {@link org.ispar.core.value.Flags} are not for
 * subclassing outside Ispar: their protected members may change in any release.
 */
package org.ispar.core.value;
