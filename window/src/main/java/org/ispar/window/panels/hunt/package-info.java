/** The macro's panel. */
@NullMarked
package org.ispar.window.panels.hunt;

import org.jspecify.annotations.NullMarked;
