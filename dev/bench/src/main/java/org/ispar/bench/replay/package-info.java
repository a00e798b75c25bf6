/** Input for measuring {@code ispar replay}. */
@NullMarked
package org.ispar.bench.replay;

import org.jspecify.annotations.NullMarked;
