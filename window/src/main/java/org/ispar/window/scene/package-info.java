/** Puts land, sky, entities and camera together for each frame. */
@NullMarked
package org.ispar.window.scene;

import org.jspecify.annotations.NullMarked;
