package org.ispar.protocol.transport;

/** Where a connection's datagrams go. It must not call back into the connection. */
@FunctionalInterface
public interface DatagramSink {
    /**
     * Sends one datagram.
     *
     * @param port the server's port: a client sends to it, a server from it
     * @param datagram may be kept, but not changed
     */
    void send(ServerPort port, byte[] datagram);
}
