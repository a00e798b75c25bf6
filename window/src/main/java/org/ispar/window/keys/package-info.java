/** Named actions, and the keys that the player has bound to them. No GL. */
@NullMarked
package org.ispar.window.keys;

import org.jspecify.annotations.NullMarked;
