/** A barber's offer to change the player's looks. */
package org.ispar.world.player.barber;
