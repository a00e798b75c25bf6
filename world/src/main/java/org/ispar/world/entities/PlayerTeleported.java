package org.ispar.world.entities;

import org.ispar.core.space.Position;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when a teleport puts the player at its destination. What stands there may arrive later.
 *
 * @param world the world after the message
 * @param destination where the player now is
 */
public record PlayerTeleported(WorldSnapshot world, Position destination) implements Event {}
