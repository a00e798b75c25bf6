package org.ispar.world.player;

/** What the player has been told of houses. */
public interface Housing {}
