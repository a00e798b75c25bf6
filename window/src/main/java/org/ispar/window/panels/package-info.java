/**
 * All that is drawn over the scene. A panel turns a snapshot into a view, which is plain data;
 * widgets draw it.
 */
@NullMarked
package org.ispar.window.panels;

import org.jspecify.annotations.NullMarked;
