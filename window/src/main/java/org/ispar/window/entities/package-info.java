/**
 * Draws a world's entities: the ports through which it hands them over, and a renderer for each.
 */
@NullMarked
package org.ispar.window.entities;

import org.jspecify.annotations.NullMarked;
