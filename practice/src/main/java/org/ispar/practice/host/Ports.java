package org.ispar.practice.host;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import org.ispar.protocol.transport.ServerPort;

/** A server's two adjacent UDP ports on 127.0.0.1. */
record Ports(DatagramChannel first, DatagramChannel second, InetSocketAddress address)
        implements AutoCloseable {
    private static final int TRIES = 50;
    private static final int LAST_PORT = 0xFFFF;

    /** A thousand clients may all speak in the same moment. The system may grant less. */
    private static final int BUFFER_BYTES = 4 << 20;

    /** Takes a port and the next one; for port 0, any free pair. */
    static Ports open(int port) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                return openOnce(port);
            } catch (BindException taken) {
                if (port != 0 || tries == TRIES) {
                    throw taken;
                }
            }
        }
    }

    DatagramChannel channel(ServerPort port) {
        return port == ServerPort.FIRST ? first : second;
    }

    @Override
    public void close() throws IOException {
        try {
            first.close();
        } finally {
            second.close();
        }
    }

    private static Ports openOnce(int port) throws IOException {
        var first = bind(port);
        try {
            var address = (InetSocketAddress) first.getLocalAddress();
            if (address.getPort() == LAST_PORT) {
                throw new BindException("there is no port after " + LAST_PORT);
            }
            return new Ports(first, bind(address.getPort() + 1), address);
        } catch (IOException e) {
            first.close();
            throw e;
        }
    }

    private static DatagramChannel bind(int port) throws IOException {
        var channel = DatagramChannel.open(StandardProtocolFamily.INET);
        try {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES)
                    .bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port))
                    .configureBlocking(false);
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }
}
