package org.ispar.world.player;

/** A game of chess that the player has joined. */
public interface ChessGame {}
