/** What the macro costs. */
@NullMarked
package org.ispar.bench.hunt;

import org.jspecify.annotations.NullMarked;
