/** The trade that the player has open with another. */
package org.ispar.world.player.trade;
