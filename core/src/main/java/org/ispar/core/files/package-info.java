/** Saving files safely. */
@NullMarked
package org.ispar.core.files;

import org.jspecify.annotations.NullMarked;
