/** The game of chess. */
@NullMarked
package org.ispar.window.panels.chess;

import org.jspecify.annotations.NullMarked;
