/** Buying, selling and trading. */
@NullMarked
package org.ispar.window.panels.dealing;

import org.jspecify.annotations.NullMarked;
