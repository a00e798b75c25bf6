package org.ispar.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.wire.LittleEndian;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fuzz.Pieces.Piece;
import org.ispar.protocol.packet.Hash32;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.ispar.protocol.transport.ClientConnection;
import org.ispar.protocol.transport.Connection;
import org.ispar.protocol.transport.ConnectionListener;
import org.ispar.protocol.transport.ConnectionState;
import org.ispar.protocol.transport.ServerConnection;
import org.ispar.protocol.transport.ServerPort;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * An input is a run of datagrams for the two ends of a connection. Most are given the right
 * checksum first, since no mutation would get past it.
 */
class PacketFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(1 << 20, 8 << 10);
    private static final int TO_CLIENT = 1;
    private static final int SECOND_PORT = 2;
    private static final int UNSEALED = 4;

    /** On the first piece: start before the handshake, and not after it. */
    private static final int EARLY = 8;

    private static final int CHECKSUM_OFFSET = 8;
    private static final int FIRST_KEYED_SEQUENCE = 2;
    private static final long PAUSE_NANOS = 200_000_000;
    private static final ConnectRequest OFFER = ServerConnection.offer(0, 1000, new Random(1));
    private static final int[] SERVER_KEYS = keys(OFFER.serverSeed());
    private static final int[] CLIENT_KEYS = keys(OFFER.clientSeed());

    static Stream<byte[]> seeds() {
        return RecordedSession.all().stream()
                .flatMap(session ->
                        Stream.of(
                                seed(session, 6, EARLY),
                                seed(session, 12, 0),
                                seed(session, 40, 0)));
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyDatagramIsTakenOrDroppedByEitherEnd(byte[] input) throws Throwable {
        ALLOWANCE.check(input.length, () -> new Ends().play(Pieces.split(input)));
    }

    private static byte[] seed(RecordedSession session, int count, int start) {
        return Pieces.join(
                session.datagrams().stream()
                        .limit(count)
                        .map(sent ->
                                new Piece(
                                        start
                                                | (sent.fromServer() ? TO_CLIENT : 0)
                                                | (sent.serverPort() % 2 * SECOND_PORT),
                                        sent.bytes()))
                        .toList());
    }

    private static int[] keys(int seed) {
        return IntStream.generate(new Isaac(seed)::next).limit(4096).toArray();
    }

    private static void seal(byte[] datagram, int[] keys) {
        var packet = Packet.parse(datagram);
        if (packet != null) {
            int key =
                    packet.has(PacketFlags.KEYED)
                            ? keys[
                                    Math.floorMod(
                                            packet.sequence() - FIRST_KEYED_SEQUENCE, keys.length)]
                            : 0;
            LittleEndian.putInt(datagram, CHECKSUM_OFFSET, 0xBADD70DD);
            int headerHash = Hash32.of(datagram, 0, Packet.HEADER_BYTES);
            LittleEndian.putInt(datagram, CHECKSUM_OFFSET, headerHash);
            LittleEndian.putInt(datagram, CHECKSUM_OFFSET, headerHash + (packet.key() ^ key));
        }
    }

    private static final class Ends {
        private record Sent(boolean toClient, ServerPort port, byte[] bytes) {}

        private final Queue<Sent> sent = new ArrayDeque<>();
        private final ConnectionListener listener =
                (bytes, offset, length, _) ->
                        assertThat(offset + length).isLessThanOrEqualTo(bytes.length);
        private final ClientConnection client =
                new ClientConnection(
                        LoginRequest.of("aldric", "practice", 0),
                        (port, bytes) -> sent.add(new Sent(false, port, bytes)),
                        listener,
                        0);
        private final ServerConnection server =
                new ServerConnection(
                        OFFER, (port, bytes) -> sent.add(new Sent(true, port, bytes)), listener, 0);
        private long nanos;

        void play(List<Piece> pieces) {
            client.flush(nanos);
            sent.clear();
            server.challenge(nanos);
            server.admit();
            if (pieces.isEmpty() || !pieces.getFirst().has(EARLY)) {
                connect();
            }
            for (var piece : pieces) {
                var bytes = piece.bytes();
                if (!piece.has(UNSEALED)) {
                    seal(bytes, piece.has(TO_CLIENT) ? SERVER_KEYS : CLIENT_KEYS);
                }
                ServerConnection.loginIn(bytes, 0, bytes.length);
                nanos += (piece.how() >> 4) * PAUSE_NANOS;
                deliver(
                        new Sent(
                                piece.has(TO_CLIENT),
                                piece.has(SECOND_PORT) ? ServerPort.SECOND : ServerPort.FIRST,
                                bytes));
                settle(client);
                settle(server);
                sent.forEach(answer -> assertThat(Packet.parse(answer.bytes())).isNotNull());
                sent.clear();
            }
        }

        /** Each end then has a message unanswered, for a retransmit request to find. */
        private void connect() {
            while (client.state() != ConnectionState.CONNECTED) {
                assertThat(nanos += PAUSE_NANOS).isLessThan(50 * PAUSE_NANOS);
                while (!sent.isEmpty()) {
                    deliver(sent.remove());
                }
                settle(client);
                settle(server);
            }
            client.send(new byte[600], 9);
            server.send(new byte[600], 9);
        }

        private void deliver(Sent datagram) {
            Connection end = datagram.toClient() ? client : server;
            end.receive(datagram.port(), datagram.bytes(), 0, datagram.bytes().length, nanos);
        }

        /** A deadline that stays in the past would make a real loop spin. */
        private void settle(Connection end) {
            for (int turns = 0; end.nextDeadlineNanos() <= nanos; turns++) {
                assertThat(turns).isLessThan(100);
                end.flush(nanos);
            }
        }
    }
}
