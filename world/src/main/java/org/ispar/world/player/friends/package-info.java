/** The player's list of friends. */
package org.ispar.world.player.friends;
