/** {@code ispar bug-report}. */
@NullMarked
package org.ispar.cli.report;

import org.jspecify.annotations.NullMarked;
