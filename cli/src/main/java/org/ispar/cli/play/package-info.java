/** {@code ispar play}: the window's flags, and the console where no window can open. */
@NullMarked
package org.ispar.cli.play;

import org.jspecify.annotations.NullMarked;
