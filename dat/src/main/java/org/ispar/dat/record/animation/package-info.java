/** Animations, the hooks that fire on their frames, and the tables that pick them for a motion. */
package org.ispar.dat.record.animation;
