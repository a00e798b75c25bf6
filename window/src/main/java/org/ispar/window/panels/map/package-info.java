/** A map, painted from the terrain in the DAT files. */
@NullMarked
package org.ispar.window.panels.map;

import org.jspecify.annotations.NullMarked;
