/** Finding a thing on any of the player's characters, in play or from the start screen. */
@NullMarked
package org.ispar.window.panels.find;

import org.jspecify.annotations.NullMarked;
