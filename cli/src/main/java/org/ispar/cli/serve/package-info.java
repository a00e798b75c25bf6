/** {@code ispar serve}: the practice server alone. */
@NullMarked
package org.ispar.cli.serve;

import org.jspecify.annotations.NullMarked;
