package org.ispar.protocol.transport;

/** What a connection tells its owner. Each method may send, flush or end the connection. */
@FunctionalInterface
public interface ConnectionListener extends MessageSink {
    /** The handshake is over. A client is told this before a refusal that has a valid key, too. */
    default void onConnected() {}

    /** Called once, and last. */
    default void onClosed(CloseCause cause) {}
}
