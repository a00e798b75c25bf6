package org.ispar.world.events;

import org.ispar.world.Event;

/**
 * Fires when the server sends the player into portal space. Its world has the player still at the
 * old place; {@link PlayerTeleported} follows.
 */
public interface TeleportStarted extends Event {}
