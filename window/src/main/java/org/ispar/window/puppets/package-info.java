/**
 * A figure in the scene, with its animation, scripts and particles: alike for entities and scenery.
 */
@NullMarked
package org.ispar.window.puppets;

import org.jspecify.annotations.NullMarked;
