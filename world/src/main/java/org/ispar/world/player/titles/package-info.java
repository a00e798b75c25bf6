/** The titles that the player has earned. */
package org.ispar.world.player.titles;
