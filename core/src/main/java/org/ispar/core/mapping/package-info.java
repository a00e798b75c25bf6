/** Explicit maps between kinds of identity. Neither side of one is ever derived from the other. */
package org.ispar.core.mapping;
