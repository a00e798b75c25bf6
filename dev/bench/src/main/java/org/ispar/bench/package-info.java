/**
 * Measures Ispar against its bars. Start at {@link org.ispar.bench.Benchmarks}, or run {@code
 * dev/bench/run}.
 */
@NullMarked
package org.ispar.bench;

import org.jspecify.annotations.NullMarked;
