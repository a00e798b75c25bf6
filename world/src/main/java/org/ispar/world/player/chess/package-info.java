/** A game of chess that the player has joined. */
package org.ispar.world.player.chess;
