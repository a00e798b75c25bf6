package org.ispar.client.loop;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import org.ispar.protocol.transport.ServerPort;

/** A link over a real UDP socket. */
final class SocketLink implements Link {
    /** One busy session leaves time for the others after so many. */
    private static final int DATAGRAMS_A_TURN = 64;

    /**
     * A login comes as one burst of small datagrams. The kernel uses only as much as is waiting.
     */
    private static final int KERNEL_BUFFER_BYTES = 1 << 20;

    /** Shared by a loop's links, so that no session owns a buffer. */
    static final class Buffers {
        /**
         * Servers send at most 484 bytes; a longer datagram is cut here, and fails its checksum.
         */
        private static final int DATAGRAM_BYTES = 2048;

        private final byte[] bytes = new byte[DATAGRAM_BYTES];
        private final ByteBuffer incoming = ByteBuffer.wrap(bytes);
    }

    private final DatagramChannel channel;
    private final Buffers buffers;
    private final InetSocketAddress local;
    private final InetSocketAddress first;
    private final InetSocketAddress second;
    private final Receiver receiver;
    private boolean hasFailed;

    private SocketLink(
            DatagramChannel channel, Buffers buffers, InetSocketAddress server, Receiver receiver)
            throws IOException {
        this.channel = channel;
        this.buffers = buffers;
        this.local = (InetSocketAddress) channel.getLocalAddress();
        this.first = server;
        this.second = new InetSocketAddress(server.getAddress(), server.getPort() + 1);
        this.receiver = receiver;
    }

    static SocketLink open(
            Selector selector, Buffers buffers, InetSocketAddress server, Receiver receiver)
            throws IOException {
        var host = server.getAddress();
        var channel =
                DatagramChannel.open(
                        host instanceof Inet6Address
                                ? StandardProtocolFamily.INET6
                                : StandardProtocolFamily.INET);
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, KERNEL_BUFFER_BYTES);
            // Playing on this machine opens nothing to the network.
            channel.bind(host.isLoopbackAddress() ? new InetSocketAddress(host, 0) : null)
                    .configureBlocking(false);
            var link = new SocketLink(channel, buffers, server, receiver);
            channel.register(selector, SelectionKey.OP_READ, link);
            return link;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    void takeTurn() {
        var buffer = buffers.incoming;
        try {
            for (int left = DATAGRAMS_A_TURN; left > 0 && channel.isOpen(); left--) {
                var from = channel.receive(buffer.clear());
                if (from == null) {
                    break;
                }
                if (from.equals(first) || from.equals(second)) {
                    receiver.receive(
                            from.equals(first) ? ServerPort.FIRST : ServerPort.SECOND,
                            buffers.bytes,
                            buffer.position());
                }
            }
        } catch (IOException e) {
            note(e);
        }
        receiver.turnEnded();
    }

    @Override
    public InetSocketAddress localAddress() {
        return local;
    }

    @Override
    public void send(ServerPort to, byte[] datagram, int length) {
        try {
            channel.send(
                    ByteBuffer.wrap(datagram, 0, length), to == ServerPort.FIRST ? first : second);
        } catch (IOException e) {
            note(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            note(e);
        }
    }

    /**
     * A network that is down looks like loss, and the transport's timeout reports it if it lasts.
     */
    private void note(IOException failure) {
        // Once, since the log is a file, and the loop must not wait for a disk at every send.
        if (!hasFailed) {
            hasFailed = true;
            System.getLogger(SocketLink.class.getName())
                    .log(Level.DEBUG, "socket to " + first + ": " + failure);
        }
    }
}
