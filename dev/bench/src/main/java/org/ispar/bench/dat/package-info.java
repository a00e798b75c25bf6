/** What the DAT files cost. */
@NullMarked
package org.ispar.bench.dat;

import org.jspecify.annotations.NullMarked;
