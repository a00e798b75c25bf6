package org.ispar.world.runtime;

import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.motion.Intent;

/**
 * Fires when the server takes over the player's movement. The client must carry out a move-to or a
 * turn-to itself; any order ends the one before.
 */
public record PlayerDirected(WorldSnapshot world, Intent intent) implements Event {}
