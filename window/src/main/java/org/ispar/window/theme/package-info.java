/** The look of every panel: colours, type and shapes, all made in code for the screen's scale. */
@NullMarked
package org.ispar.window.theme;

import org.jspecify.annotations.NullMarked;
