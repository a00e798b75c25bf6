/** The tables of spells and their components, which the game scrambles a little. */
package org.ispar.dat.record.magic;
