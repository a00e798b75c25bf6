/** The character sheet, and the company that a character keeps. */
@NullMarked
package org.ispar.window.panels.character;

import org.jspecify.annotations.NullMarked;
