/** {@code ispar console}: playing by text, at a prompt or from a pipe. */
@NullMarked
package org.ispar.cli.console;

import org.jspecify.annotations.NullMarked;
