/**
 * Explicit maps between kinds of identity, and the identities that no bot meets. Neither side of a
 * map is ever derived from the other.
 */
package org.ispar.core.mapping;
