/** The geometry that routes and the hunter share. */
@NullMarked
package org.ispar.macro.geometry;

import org.jspecify.annotations.NullMarked;
