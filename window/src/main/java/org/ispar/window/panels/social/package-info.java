/** Other players: the fellowship, the allegiance, friends and squelches. */
@NullMarked
package org.ispar.window.panels.social;

import org.jspecify.annotations.NullMarked;
