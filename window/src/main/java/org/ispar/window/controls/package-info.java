/** The keys and clicks that move the character and the camera, and select and use things. */
@NullMarked
package org.ispar.window.controls;

import org.jspecify.annotations.NullMarked;
