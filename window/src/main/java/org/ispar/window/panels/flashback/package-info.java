/**
 * Watching what just happened: the offer after a death, the panels of the past, and what keeps
 * input from the live character meanwhile.
 */
@NullMarked
package org.ispar.window.panels.flashback;

import org.jspecify.annotations.NullMarked;
