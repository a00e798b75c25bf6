/** Instanced drawing: what is gathered in a frame, its light, and the passes that draw it. */
@NullMarked
package org.ispar.window.draw;

import org.jspecify.annotations.NullMarked;
