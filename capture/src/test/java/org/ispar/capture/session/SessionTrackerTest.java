package org.ispar.capture.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.capture.testing.Datagram.CLIENT;
import static org.ispar.capture.testing.Datagram.SERVER;
import static org.ispar.capture.testing.Datagram.delayed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CapturedFrame;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.UdpDatagram;
import org.ispar.capture.testing.CaptureBytes;
import org.ispar.capture.testing.Datagram;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.SocketAddressField;
import org.junit.jupiter.api.Test;

class SessionTrackerTest {
    private static final InetSocketAddress WORLD_SERVER = new InetSocketAddress("192.0.2.2", 9008);

    private final List<Datagram> login = Datagram.of("login");
    private final List<String> warnings = new ArrayList<>();
    private int open;
    private int mostOpen;

    @Test
    void aWholeSessionIsOneWithTheServersFirstPort() throws IOException {
        assertThat(track(login)).singleElement().hasToString("192.0.2.20:50000 192.0.2.1:9000");
        assertThat(warnings).isEmpty();
    }

    @Test
    void theSidesAreToldByContentWhereverTheCaptureStarts() throws IOException {
        var confusing =
                Datagram.of(
                        "login",
                        new InetSocketAddress("127.0.0.1", 9000),
                        new InetSocketAddress("127.0.0.1", 51000));
        for (int start = 0; start < 60; start++) {
            assertThat(track(confusing.subList(start, confusing.size())))
                    .singleElement()
                    .hasToString("127.0.0.1:9000 127.0.0.1:51000");
        }
    }

    @Test
    void duplicatesAndReorderingChangeNoMessage() throws IOException {
        var expected = track(login).getFirst();
        var random = new Random(3);
        for (int round = 0; round < 20; round++) {
            var copies =
                    new ArrayList<>(
                            login.stream()
                                    .flatMap(datagram -> Stream.of(datagram, datagram))
                                    .toList());
            var times = copies.stream().map(Datagram::nanos).toList();
            for (int i = 0; i + 8 <= copies.size(); i += 8) {
                Collections.shuffle(copies.subList(i, i + 8), random);
            }

            var sessions =
                    track(
                            IntStream.range(0, copies.size())
                                    .mapToObj(i -> copies.get(i).at(times.get(i)))
                                    .toList());

            assertThat(sessions).hasSize(1);
            assertThat(sessions.getFirst().fromServer).isEqualTo(expected.fromServer);
            assertThat(sessions.getFirst().fromClient).isEqualTo(expected.fromClient);
        }
    }

    @Test
    void clientsOfOneHostAreKeptApart() throws IOException {
        var other = Datagram.of("create", new InetSocketAddress("192.0.2.20", 50001), SERVER);

        var sessions = track(merged(login, delayed(other, 0.001)));

        assertThat(sessions)
                .extracting(session -> session.fromServer)
                .containsExactly(
                        track(login).getFirst().fromServer, track(other).getFirst().fromServer);
    }

    @Test
    void aNewLoginOnTheSamePortsStartsAnotherSession() throws IOException {
        var whole = track(login).getFirst().fromServer;
        for (var first : List.of(login, login.subList(0, 60))) {
            double end = (first.getLast().nanos() - first.getFirst().nanos()) / 1e9;

            var sessions = track(merged(first, delayed(login, end + 0.5)));

            assertThat(sessions).hasSize(2);
            assertThat(sessions.getLast().fromServer).isEqualTo(whole);
        }
    }

    @Test
    void aReconnectionOnTheSamePortsLosesNothingWhereverTheCaptureResumes() throws IOException {
        var second = Datagram.of("create");
        double end = (login.get(59).nanos() - login.getFirst().nanos()) / 1e9;

        for (int start = 0; start < 6; start++) {
            var rest = second.subList(start, second.size());
            var sessions = track(merged(login.subList(0, 60), delayed(rest, end + 3)));

            assertThat(sessions)
                    .as("from datagram %d", start)
                    .extracting(session -> session.fromServer)
                    .containsExactly(
                            track(login.subList(0, 60)).getFirst().fromServer,
                            track(rest).getFirst().fromServer);
        }
    }

    @Test
    void aClientIsFollowedToTheServerThatItIsReferredToAndBack() throws IOException {
        var newSocket = new InetSocketAddress("192.0.2.20", 50007);
        var capture = new ArrayList<>(login.subList(0, 12));
        add(
                capture,
                SERVER,
                CLIENT,
                new PacketBuilder()
                        .sequence(40)
                        .add(
                                new OptionalHeader.Referral(
                                        77, SocketAddressField.ipv4(0xC0000202, 9008), 5, 0, 0))
                        .keyed(1));
        add(
                capture,
                CLIENT,
                SERVER,
                new PacketBuilder().add(new OptionalHeader.Disconnect()).plain());
        add(
                capture,
                newSocket,
                WORLD_SERVER,
                new PacketBuilder().add(new OptionalHeader.WorldLogin(77)).plain());
        add(
                capture,
                WORLD_SERVER,
                newSocket,
                new PacketBuilder()
                        .add(new OptionalHeader.ConnectRequest(0, 5, 1, 2, 3, 0))
                        .plain());
        add(capture, WORLD_SERVER, newSocket, message("46f70000aaaaaaaa"));
        add(
                capture,
                WORLD_SERVER,
                newSocket,
                new PacketBuilder()
                        .sequence(3)
                        .add(
                                new OptionalHeader.Referral(
                                        78, SocketAddressField.ipv4(0xC0000201, 9000), 4, 0, 0))
                        .keyed(1));
        add(
                capture,
                CLIENT,
                SERVER,
                new PacketBuilder().add(new OptionalHeader.WorldLogin(78)).plain());
        capture.add(capture.getLast());
        add(capture, SERVER, CLIENT, message("46f70000bbbbbbbb"));

        var sessions = track(capture);

        assertThat(sessions).singleElement().hasToString("192.0.2.20:50000 192.0.2.1:9000");
        assertThat(sessions.getFirst().fromServer)
                .startsWith(
                        track(login.subList(0, 12)).getFirst().fromServer.toArray(String[]::new))
                .endsWith("46f70000aaaaaaaa", "46f70000bbbbbbbb");
    }

    @Test
    void aClientAlreadyTalkingToTwoServersIsOneSession() throws IOException {
        var capture = new ArrayList<>(login.subList(10, 30));
        add(capture, WORLD_SERVER, CLIENT, message("46f70000aaaaaaaa"));

        assertThat(track(capture))
                .singleElement()
                .satisfies(session -> assertThat(session.fromServer).contains("46f70000aaaaaaaa"));
    }

    @Test
    void otherTrafficMakesNoSessionEvenOnTheGamesPort() throws IOException {
        var random = new Random(7);
        var noise = new ArrayList<Datagram>();
        for (int length = 0; length < 600; length++) {
            var bytes = new byte[length];
            noise.add(login.getFirst().with(bytes.clone()));
            random.nextBytes(bytes);
            noise.add(login.getFirst().with(bytes));
        }

        assertThat(track(noise)).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aBadChecksumIsOnlyAWarning() throws IOException {
        var capture = new ArrayList<>(login);
        for (int i : new int[] {0, 5}) {
            var bytes = login.get(i).bytes().clone();
            bytes[8]++;
            capture.set(i, login.get(i).with(bytes));
        }

        var sessions = track(capture);

        assertThat(warnings).singleElement().asString().contains("bad checksum", ": 2;");
        assertThat(sessions.getFirst().fromServer).isEqualTo(track(login).getFirst().fromServer);
    }

    @Test
    void endedSessionsAreFreedAsTheCaptureGoesOn() throws IOException {
        var refused = Datagram.of("refused-in-use");
        var silent = Datagram.of("refused-version");

        assertThat(track(many(refused, 500, 3))).hasSize(500);
        assertThat(mostOpen).isLessThan(8);
        assertThat(track(many(refused, 500, 0))).hasSize(500);
        assertThat(mostOpen).isLessThanOrEqualTo(OpenSessions.MAX_LINGERING + 1);
        assertThat(track(many(silent, 500, 60))).hasSize(500);
        assertThat(mostOpen).isLessThan(8);
        assertThat(track(many(silent, OpenSessions.MAX_OPEN + 5, 0)))
                .hasSize(OpenSessions.MAX_OPEN + 5);
        assertThat(mostOpen).isEqualTo(OpenSessions.MAX_OPEN);
    }

    private static List<Datagram> many(List<Datagram> session, int count, double secondsApart) {
        var all = new ArrayList<Datagram>();
        for (int i = 0; i < count; i++) {
            var client = new InetSocketAddress(CLIENT.getAddress(), 20000 + i);
            for (var datagram : delayed(session, i * secondsApart)) {
                boolean sent = datagram.from().equals(CLIENT);
                all.add(
                        new Datagram(
                                datagram.nanos(),
                                sent ? client : datagram.from(),
                                sent ? datagram.to() : client,
                                datagram.bytes()));
            }
        }
        return all;
    }

    private static byte[] message(String hex) {
        return new PacketBuilder()
                .sequence(2)
                .add(Fragment.split(0, 10, HexFormat.of().parseHex(hex)).getFirst())
                .keyed(1);
    }

    private static void add(
            List<Datagram> capture, InetSocketAddress from, InetSocketAddress to, byte[] bytes) {
        capture.add(new Datagram(capture.getLast().nanos() + 50_000_000, from, to, bytes));
    }

    private static List<Datagram> merged(List<Datagram> one, List<Datagram> other) {
        return Stream.concat(one.stream(), other.stream())
                .sorted(Comparator.comparingLong(Datagram::nanos))
                .toList();
    }

    private List<Heard> track(List<Datagram> datagrams) throws IOException {
        var sessions = new ArrayList<Heard>();
        mostOpen = 0;
        try (var file = new CaptureFile(new ByteArrayInputStream(CaptureBytes.pcap(datagrams)))) {
            var capture = file.find(null);
            var tracker =
                    new SessionTracker(
                            session -> {
                                sessions.add(new Heard(session));
                                mostOpen = Math.max(mostOpen, ++open);
                                return sessions.getLast();
                            },
                            capture.warnings());
            var frame = new CapturedFrame();
            var udp = new UdpDatagram(capture.warnings());
            long nanos = 0;
            while (capture.frames().next(frame) && udp.find(frame)) {
                nanos = Math.max(nanos, frame.epochNanos() - datagrams.getFirst().nanos());
                tracker.accept(udp, 0, nanos);
            }
            tracker.finish(nanos);
            warnings.addAll(capture.warnings().toList());
        }
        assertThat(open).isZero();
        return sessions;
    }

    private final class Heard implements SessionListener {
        final List<String> fromServer = new ArrayList<>();
        final List<String> fromClient = new ArrayList<>();
        final TrackedSession session;

        Heard(TrackedSession session) {
            this.session = session;
        }

        @Override
        public void onMessage(
                Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
            (direction == Direction.FROM_SERVER ? fromServer : fromClient)
                    .add(HexFormat.of().formatHex(bytes, offset, offset + length));
        }

        @Override
        public void onTime(long nanos) {}

        @Override
        public void onEnd() {
            open--;
        }

        @Override
        public String toString() {
            return session.client() + " " + session.server();
        }
    }
}
