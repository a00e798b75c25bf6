/** The character sheet and the contracts. */
@NullMarked
package org.ispar.window.panels.character;

import org.jspecify.annotations.NullMarked;
