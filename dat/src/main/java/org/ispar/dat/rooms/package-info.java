/** The rooms of buildings and dungeons, and which of them holds a point. */
package org.ispar.dat.rooms;
