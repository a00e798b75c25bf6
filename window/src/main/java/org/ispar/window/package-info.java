/** The window: a 3D view of a session or a capture, under its panels. */
@NullMarked
package org.ispar.window;

import org.jspecify.annotations.NullMarked;
