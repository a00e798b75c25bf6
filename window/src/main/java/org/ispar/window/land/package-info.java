/** The land around the player, streamed by landblock: ground, scenery, buildings and rooms. */
@NullMarked
package org.ispar.window.land;

import org.jspecify.annotations.NullMarked;
