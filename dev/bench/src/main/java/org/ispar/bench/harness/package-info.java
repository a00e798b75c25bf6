/** What the measurements share: scratch space, child processes, JMH, and the table's rows. */
@NullMarked
package org.ispar.bench.harness;

import org.jspecify.annotations.NullMarked;
