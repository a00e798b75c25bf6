/**
 * Stored changes to how an object looks: those of a garment, and those of a new character's face.
 */
package org.ispar.dat.record.clothing;
