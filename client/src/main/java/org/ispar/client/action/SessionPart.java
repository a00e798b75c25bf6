package org.ispar.client.action;

import org.ispar.protocol.message.ServerMessage;

/** Something that lives beside a session's world and follows it, on the loop. */
public interface SessionPart {
    /** A message has been applied. The running actions hear it next. */
    void hear(ServerMessage message);

    /** Nothing has come for 5 s. {@link Session#isSilent} holds until something does. */
    default void silenceBegan() {}

    /** The connection has ended, and the world is empty. */
    default void disconnected() {}
}
