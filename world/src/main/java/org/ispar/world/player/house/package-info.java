/** What the player has been told of houses. */
package org.ispar.world.player.house;
