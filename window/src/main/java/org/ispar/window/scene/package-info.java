/** One world's picture: it puts land, sky, actors and camera together for each frame. */
@NullMarked
package org.ispar.window.scene;

import org.jspecify.annotations.NullMarked;
