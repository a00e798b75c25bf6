/** Particles, sounds, and the scripts that set them off. */
package org.ispar.dat.record.effect;
