package org.ispar.practice.server;

import java.net.InetSocketAddress;
import org.ispar.protocol.transport.ServerPort;

/** Where a server's datagrams go. It must not call back into the server. */
@FunctionalInterface
public interface Transmitter {
    /** The datagram may be kept, but not changed. */
    void send(InetSocketAddress to, ServerPort from, byte[] datagram);
}
