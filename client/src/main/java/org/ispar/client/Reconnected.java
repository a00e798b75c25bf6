package org.ispar.client;

import org.ispar.world.Event;

/**
 * Fires when the bot is logged in again after a {@link Disconnected}, and its surroundings have
 * arrived.
 */
public interface Reconnected extends Event {}
