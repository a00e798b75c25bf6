/** The application around the scene, and all that the panels may ask of it. */
@NullMarked
package org.ispar.window.shell;

import org.jspecify.annotations.NullMarked;
