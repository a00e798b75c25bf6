package org.ispar.world.entities;

import org.ispar.core.space.Position;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when the server refuses the player's movement and puts it back.
 *
 * @param world the world after the message
 * @param position where the player now is
 */
public record PositionForced(WorldSnapshot world, Position position) implements Event {}
