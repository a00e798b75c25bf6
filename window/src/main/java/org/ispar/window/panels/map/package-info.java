/**
 * The map: land and rooms painted from the DAT files, what is marked on them, and travel by click.
 */
@NullMarked
package org.ispar.window.panels.map;

import org.jspecify.annotations.NullMarked;
