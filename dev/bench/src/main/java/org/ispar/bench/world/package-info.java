/** How a world's costs grow with the number of its objects. */
@NullMarked
package org.ispar.bench.world;

import org.jspecify.annotations.NullMarked;
