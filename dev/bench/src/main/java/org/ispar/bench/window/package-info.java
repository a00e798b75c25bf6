/** What the window's frames cost. */
@NullMarked
package org.ispar.bench.window;

import org.jspecify.annotations.NullMarked;
