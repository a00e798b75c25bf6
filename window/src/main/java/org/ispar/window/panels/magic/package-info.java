/** The spellbook, the spell bars and the spells in force. */
@NullMarked
package org.ispar.window.panels.magic;

import org.jspecify.annotations.NullMarked;
