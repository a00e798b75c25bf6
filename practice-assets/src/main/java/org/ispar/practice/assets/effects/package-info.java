/** Particles, the scripts that start them, and synthesised sounds. */
package org.ispar.practice.assets.effects;
