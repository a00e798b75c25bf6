/**
 * Small immutable values of the wire: stamps, runs of bytes, and numbers that have names but may
 * hold a value that nobody has named yet.
 */
package org.ispar.core.value;
