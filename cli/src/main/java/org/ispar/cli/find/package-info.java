/** {@code ispar find}: searches the inventories that were saved in play. */
@NullMarked
package org.ispar.cli.find;

import org.jspecify.annotations.NullMarked;
