/** {@code ispar run}: a bot from its source file. */
@NullMarked
package org.ispar.cli.run;

import org.jspecify.annotations.NullMarked;
