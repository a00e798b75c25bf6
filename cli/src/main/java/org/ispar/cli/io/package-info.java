/** What every subcommand shares: its streams, its progress bar and its way of failing. */
@NullMarked
package org.ispar.cli.io;

import org.jspecify.annotations.NullMarked;
