/** The server's yes-or-no questions to the player. */
package org.ispar.world.player.confirmations;
