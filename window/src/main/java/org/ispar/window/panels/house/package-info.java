/** The character's house, and the terms of others. */
@NullMarked
package org.ispar.window.panels.house;

import org.jspecify.annotations.NullMarked;
