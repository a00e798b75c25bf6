/**
 * A model in the scene, with its animation, scripts and particles: alike for entities and scenery.
 */
@NullMarked
package org.ispar.window.animation;

import org.jspecify.annotations.NullMarked;
