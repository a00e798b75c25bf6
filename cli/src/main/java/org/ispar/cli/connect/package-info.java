/** The options that say where to log in, shared by every subcommand that does. */
@NullMarked
package org.ispar.cli.connect;

import org.jspecify.annotations.NullMarked;
