/** The {@code ispar} command. Its flags, commands and JSON are the only promise that it makes. */
@NullMarked
package org.ispar.cli;

import org.jspecify.annotations.NullMarked;
