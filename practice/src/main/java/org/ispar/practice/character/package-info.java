/** A character's own affairs: its making, its growth and its settings. */
package org.ispar.practice.character;
