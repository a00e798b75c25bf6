package org.ispar.client;

import org.ispar.world.Event;

/**
 * Fires when a connection that had logged in ends without the bot having asked, and again if
 * reconnection gives up.
 */
public interface Disconnected extends Event {
    /** Why. */
    ConnectionException cause();

    /** Whether Ispar is about to log in again by itself. */
    boolean willReconnect();
}
