/** The player's contracts, with their stages and timers. */
package org.ispar.world.player.contracts;
