/** The sky, and the light and fog of the time of day. */
@NullMarked
package org.ispar.window.sky;

import org.jspecify.annotations.NullMarked;
