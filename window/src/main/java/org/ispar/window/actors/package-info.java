/**
 * The entities on stage: the ports through which a world hands them over, and how they follow it.
 */
@NullMarked
package org.ispar.window.actors;

import org.jspecify.annotations.NullMarked;
