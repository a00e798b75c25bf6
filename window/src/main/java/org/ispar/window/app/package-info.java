/** The application: it opens the window, and runs each frame. */
@NullMarked
package org.ispar.window.app;

import org.jspecify.annotations.NullMarked;
