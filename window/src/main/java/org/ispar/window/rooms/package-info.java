/**
 * Which rooms can be seen from the camera, and where on the screen: a walk through portals. No GL.
 */
@NullMarked
package org.ispar.window.rooms;

import org.jspecify.annotations.NullMarked;
