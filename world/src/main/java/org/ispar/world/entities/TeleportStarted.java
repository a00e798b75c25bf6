package org.ispar.world.entities;

import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;

/**
 * Fires when the server sends the player into portal space. {@link PlayerTeleported} follows.
 *
 * @param world the world after the message, with the player still at the old place
 */
public record TeleportStarted(WorldSnapshot world) implements Event {}
