/** Making a character, and changing its looks at a barber's. */
@NullMarked
package org.ispar.window.panels.creation;

import org.jspecify.annotations.NullMarked;
