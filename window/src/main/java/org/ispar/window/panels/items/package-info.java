/** Things that are carried, worn, looted and looked at, and the rules for dragging them about. */
@NullMarked
package org.ispar.window.panels.items;

import org.jspecify.annotations.NullMarked;
