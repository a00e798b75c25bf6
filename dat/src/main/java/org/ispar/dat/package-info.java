/**
 * The game's DAT files. {@link org.ispar.dat.Dats} opens a folder of them and hands out their
 * records.
 */
package org.ispar.dat;
