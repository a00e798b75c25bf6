package org.ispar.capture.testing;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import org.ispar.fixtures.RecordedSession;

/** One datagram of a made-up capture. */
@SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
public record Datagram(long nanos, InetSocketAddress from, InetSocketAddress to, byte[] bytes) {
    public static final InetSocketAddress CLIENT = new InetSocketAddress("192.0.2.20", 50000);
    public static final InetSocketAddress SERVER = new InetSocketAddress("192.0.2.1", 9000);

    private static final long START_NANOS = 1_700_000_000_000_000_000L;

    public static List<Datagram> of(String session) {
        return of(session, CLIENT, SERVER);
    }

    /** A session with the real server, moved to other addresses. */
    public static List<Datagram> of(
            String session, InetSocketAddress client, InetSocketAddress server) {
        return new RecordedSession(session)
                .datagrams().stream()
                        .map(datagram -> {
                            var port =
                                    new InetSocketAddress(
                                            server.getAddress(),
                                            server.getPort() + datagram.serverPort() - 9000);
                            return new Datagram(
                                    START_NANOS + datagram.nanos(),
                                    datagram.fromServer() ? port : client,
                                    datagram.fromServer() ? client : port,
                                    datagram.bytes());
                        })
                        .toList();
    }

    public static List<Datagram> delayed(List<Datagram> datagrams, double seconds) {
        return datagrams.stream()
                .map(datagram -> datagram.at(datagram.nanos + (long) (seconds * 1e9)))
                .toList();
    }

    public Datagram at(long otherNanos) {
        return new Datagram(otherNanos, from, to, bytes);
    }

    public Datagram with(byte[] otherBytes) {
        return new Datagram(nanos, from, to, otherBytes);
    }

    /**
     * With headers as a logger makes them up: no IP length and no checksums. IPv6 has an extension
     * header.
     */
    public byte[] ip() {
        byte[] source = from.getAddress().getAddress();
        var packet = ByteBuffer.allocate((source.length == 4 ? 20 : 48) + 8 + bytes.length);
        if (source.length == 4) {
            packet.put((byte) 0x45)
                    .put(9, (byte) 17)
                    .position(12)
                    .put(source)
                    .put(to.getAddress().getAddress());
        } else {
            packet.put((byte) 0x60)
                    .position(8)
                    .put(source)
                    .put(to.getAddress().getAddress())
                    .putLong(17L << 56);
        }
        packet.putChar((char) from.getPort())
                .putChar((char) to.getPort())
                .putChar((char) (8 + bytes.length));
        return packet.putChar((char) 0).put(bytes).array();
    }
}
