package org.ispar.client.action;

import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.ServerMessage;

/** Something that lives beside a session's world and follows it, on the loop. */
public interface SessionPart {
    /** A game event counts as a message of its own, without its envelope. */
    static Object unwrapped(ServerMessage message) {
        return message instanceof EventMessage envelope ? envelope.event() : message;
    }

    /** A message has been applied. The running actions hear it next. */
    void hear(ServerMessage message);

    /** The connection has ended, and the world is empty. */
    default void disconnected() {}
}
