package org.ispar.client.loop;

import java.net.InetSocketAddress;
import org.ispar.protocol.transport.ServerPort;

/** A client's socket. It carries datagrams to and from one server's two ports, and no others. */
public interface Link extends AutoCloseable {
    /** Where the datagrams go. */
    interface Receiver {
        /** The array is reused once this returns. */
        void receive(ServerPort from, byte[] datagram, int length);

        /** Nothing more for now: the moment to answer. */
        void turnEnded();
    }

    InetSocketAddress localAddress();

    /** Never blocks or fails: what can't be sent is lost, as any datagram may be. */
    void send(ServerPort to, byte[] datagram, int length);

    @Override
    void close();
}
