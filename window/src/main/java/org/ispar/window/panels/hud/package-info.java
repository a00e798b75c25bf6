/** What is always on the screen: vitals, target, radar, combat bar, menu and notices. */
@NullMarked
package org.ispar.window.panels.hud;

import org.jspecify.annotations.NullMarked;
