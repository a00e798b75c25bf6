/**
 * The open land, from its records: the ground's height and triangles, its textures, and what grows
 * on it.
 */
package org.ispar.dat.terrain;
