/** The character sheet, the fellowship and the allegiance. */
@NullMarked
package org.ispar.window.panels.character;

import org.jspecify.annotations.NullMarked;
