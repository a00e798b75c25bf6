/** The {@code decode} command: messages in hex, to JSON. */
@NullMarked
package org.ispar.cli.decode;

import org.jspecify.annotations.NullMarked;
