/** Buying, selling and trading. */
@NullMarked
package org.ispar.window.panels.trade;

import org.jspecify.annotations.NullMarked;
