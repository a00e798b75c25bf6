package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.value.Bytes;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each end, fed what the other really sent in a session with ACE. */
class RecordedConnectionTest {
    private static final String SESSIONS = "org.ispar.fixtures.RecordedSession#all";

    private final Heard heard = new Heard();

    @ParameterizedTest
    @MethodSource(SESSIONS)
    void theClientAcceptsAllThatAceSent(RecordedSession session) {
        var client = new ClientConnection(loginOf(session), (_, _) -> {}, heard, 0);
        for (var datagram : session.datagrams()) {
            client.flush(datagram.nanos());
            if (datagram.fromServer()) {
                feed(client, datagram);
            }
        }

        assertThat(client.counters().badChecksums()).isZero();
        assertThat(heard.counts())
                .isEqualTo(Heard.counts(session.truth().at("/messageCounts/s2c")));
    }

    /** A client takes nothing else for a sign of life. */
    @ParameterizedTest
    @MethodSource(SESSIONS)
    void aceSendsAKeyedPacketEveryFewSeconds(RecordedSession session) {
        long keyedNanos = 0;
        for (var datagram : session.datagrams()) {
            assertThat(datagram.nanos() - keyedNanos).isLessThan(4 * Nanos.SECOND);
            if (datagram.fromServer() && Packet.parse(datagram.bytes()).has(PacketFlags.KEYED)) {
                keyedNanos = datagram.nanos();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("sessionsWithAHandshake")
    void theServerAcceptsAllThatAceAccepted(RecordedSession session) {
        var server = new ServerConnection(offerOf(session), (_, _) -> {}, heard, 0);
        server.challenge(0);
        server.admit();
        var fromClient =
                session.datagrams().stream().filter(datagram -> !datagram.fromServer()).toList();
        for (var datagram : fromClient.subList(1, fromClient.size())) {
            feed(server, datagram);
            server.flush(datagram.nanos());
        }

        // A resend of what had arrived after all has a key that is used up.
        long resends =
                fromClient.stream()
                        .filter(datagram -> Packet.parse(datagram.bytes()).has(PacketFlags.RESENT))
                        .count();
        assertThat(server.counters().badChecksums()).isLessThanOrEqualTo(resends);
        assertThat(heard.counts())
                .isEqualTo(Heard.counts(session.truth().at("/messageCounts/c2s")));
        assertThat(heard.closes).isSubsetOf(CloseCause.CLOSED_BY_PEER);
    }

    @ParameterizedTest
    @MethodSource("sessionsWithAHandshake")
    void anObserverWithTheSeedsChecksEveryPacketAndFindsEveryMessage(RecordedSession session) {
        var atServer = new Heard();
        var fromServer = ObservedStream.fromServer(offerOf(session));
        var fromClient = ObservedStream.fromClient(offerOf(session));
        for (var datagram : session.datagrams()) {
            var stream = datagram.fromServer() ? fromServer : fromClient;
            stream.accept(
                    Packet.parse(datagram.bytes()),
                    datagram.nanos(),
                    0,
                    (datagram.fromServer() ? heard : atServer).observer());
        }

        assertThat(fromServer.badChecksums() + fromClient.badChecksums()).isZero();
        assertThat(heard.counts())
                .isEqualTo(Heard.counts(session.truth().at("/messageCounts/s2c")));
        assertThat(atServer.counts())
                .isEqualTo(Heard.counts(session.truth().at("/messageCounts/c2s")));
    }

    /**
     * A client may choose its header's time and when to send acks and echoes. Those take sequences
     * and keys, so sequence and checksum differ too. All else must be equal.
     */
    @Test
    void theClientAnswersTheRecordedLoginWithThePacketsThatAceAccepted() {
        var session = new RecordedSession("login");
        var ours = new ArrayList<Bytes>();
        var recorded = new ArrayList<Bytes>();
        var client =
                new ClientConnection(
                        loginOf(session), (port, bytes) -> addEssence(ours, port, bytes), heard, 0);
        var saidByTheRecordedClient =
                new ReceiveQueue(
                        1,
                        Connection.MAX_MESSAGE_BYTES,
                        (bytes, offset, length, queue) ->
                                client.send(Bytes.copyOf(bytes, offset, length).toArray(), queue));
        client.flush(0);
        for (var datagram : session.datagrams()) {
            var packet = Packet.parse(datagram.bytes());
            if (datagram.fromServer()) {
                feed(client, datagram);
            } else {
                addEssence(recorded, portOf(datagram), datagram.bytes());
                saidByTheRecordedClient.accept(packet, 0);
                client.flush(datagram.nanos());
            }
        }

        assertThat(ours).hasSizeGreaterThan(8).isEqualTo(recorded);
    }

    static List<RecordedSession> sessionsWithAHandshake() {
        return RecordedSession.all().stream().filter(session -> offerOf(session) != null).toList();
    }

    private static void addEssence(List<Bytes> essences, ServerPort port, byte[] datagram) {
        var packet = Packet.parse(datagram);
        if (packet.has(PacketFlags.LOGIN_REQUEST | PacketFlags.CONNECT_RESPONSE)) {
            assertThat(port == ServerPort.SECOND)
                    .isEqualTo(packet.has(PacketFlags.CONNECT_RESPONSE));
            // The recorded client's ConnectResponse lacks retail's header, which only GDLE reads.
            essences.add(
                    Bytes.copyOf(PacketBuilder.from(packet).sequence(0).sender(0, 0, 0).plain()));
        } else if (packet.has(PacketFlags.FRAGMENTS) && !packet.has(PacketFlags.RESENT)) {
            assertThat(port).isEqualTo(ServerPort.FIRST);
            essences.add(
                    Bytes.copyOf(
                            PacketBuilder.from(packet)
                                    .sequence(0)
                                    .sender(packet.id(), 0, packet.iteration())
                                    .keyed(0)));
        }
    }

    private static void feed(Connection connection, RecordedSession.Datagram datagram) {
        connection.receive(
                portOf(datagram), datagram.bytes(), 0, datagram.bytes().length, datagram.nanos());
    }

    private static ServerPort portOf(RecordedSession.Datagram datagram) {
        return datagram.serverPort() == 9000 ? ServerPort.FIRST : ServerPort.SECOND;
    }

    private static LoginRequest loginOf(RecordedSession session) {
        var first = session.datagrams().getFirst().bytes();
        return ServerConnection.loginIn(first, 0, first.length);
    }

    private static ConnectRequest offerOf(RecordedSession session) {
        return Packet.parse(session.datagrams().get(1).bytes()).header(ConnectRequest.class);
    }
}
