/** Rooms of buildings and dungeons: an Environment has their shapes, and an EnvCell places one. */
package org.ispar.dat.record.interior;
