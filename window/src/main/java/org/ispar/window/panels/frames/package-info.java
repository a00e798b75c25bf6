/** Panels on the stage: their frames, and the mouse that drags things between them. */
@NullMarked
package org.ispar.window.panels.frames;

import org.jspecify.annotations.NullMarked;
