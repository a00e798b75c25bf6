/** The third-person camera, and what is under the pointer. */
@NullMarked
package org.ispar.window.camera;

import org.jspecify.annotations.NullMarked;
