/** What a panel shows and what can be done to it, as plain values that need no GL. */
@NullMarked
package org.ispar.window.panels.view;

import org.jspecify.annotations.NullMarked;
