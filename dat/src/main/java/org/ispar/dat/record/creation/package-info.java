/** The choices that a new character is made from. */
package org.ispar.dat.record.creation;
