/** Thin owners of GL objects, each counted, for the render thread. */
@NullMarked
package org.ispar.window.gpu;

import org.jspecify.annotations.NullMarked;
