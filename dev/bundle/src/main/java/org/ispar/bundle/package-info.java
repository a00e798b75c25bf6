/** The second half of {@code scripts/package}: from what Maven has built to {@code target/dist}. */
@NullMarked
package org.ispar.bundle;

import org.jspecify.annotations.NullMarked;
