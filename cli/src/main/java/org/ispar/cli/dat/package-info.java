/** {@code ispar dat}: a look inside the game's DAT files, which it never writes to. */
@NullMarked
package org.ispar.cli.dat;

import org.jspecify.annotations.NullMarked;
