/** What all panels share: the session that they act on, their places, and the shape of a panel. */
@NullMarked
package org.ispar.window.panels.base;

import org.jspecify.annotations.NullMarked;
