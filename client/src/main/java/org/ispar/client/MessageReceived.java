package org.ispar.client;

import org.ispar.world.Event;

/** Fires for every message from the server, known or not, after the events that it caused. */
public interface MessageReceived extends Event {
    /** The message. */
    RawMessage message();
}
