package org.ispar.client.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import org.ispar.protocol.transport.ServerPort;
import org.junit.jupiter.api.Test;

class SocketLinkTest implements Link.Receiver {
    private final List<Byte> received = new ArrayList<>();

    @Test
    void datagramsFromAnotherAddressNeverReachTheSession() throws IOException {
        try (var selector = Selector.open();
                var server = socket();
                var neighbour = socket();
                var other = socket();
                var link =
                        SocketLink.open(
                                selector,
                                new SocketLink.Buffers(),
                                (InetSocketAddress) server.getLocalSocketAddress(),
                                this)) {
            // The port after the server's counts as the server's too.
            var stranger =
                    neighbour.getLocalPort() == server.getLocalPort() + 1 ? other : neighbour;

            stranger.send(new DatagramPacket(new byte[] {1}, 1, link.localAddress()));
            server.send(new DatagramPacket(new byte[] {2}, 1, link.localAddress()));
            while (received.isEmpty() && selector.select(_ -> link.takeTurn(), 10_000) > 0) {
                // Loopback keeps the order, so the stranger's has been read by then.
            }

            assertThat(received).containsExactly((byte) 2);
        }
    }

    @Override
    public void receive(ServerPort from, byte[] datagram, int length) {
        received.add(datagram[0]);
    }

    @Override
    public void turnEnded() {}

    private static DatagramSocket socket() throws IOException {
        return new DatagramSocket(0, InetAddress.ofLiteral("127.0.0.1"));
    }
}
