package org.ispar.world.player;

/** Whom and what the player does not hear. */
public interface Squelches {}
