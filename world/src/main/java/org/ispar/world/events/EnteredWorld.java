package org.ispar.world.events;

import org.ispar.world.Event;

/**
 * Fires when the server has described the player, on entering the world. The inventory and the
 * surroundings are described in the moments after.
 */
public interface EnteredWorld extends Event {}
