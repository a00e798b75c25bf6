package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.ispar.core.value.Bytes;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;

/** A client and a server on a simulated network. Time jumps from one deadline to the next. */
final class Wired {
    static final long MILLISECOND = Nanos.MILLISECOND;
    static final long SECOND = Nanos.SECOND;
    static final int CLIENT_ID = 7;
    static final int QUEUE = 9;

    record Datagram(ServerPort port, byte[] bytes) {
        Packet packet() {
            return Packet.parse(bytes);
        }
    }

    final Heard atClient = new Heard();
    final Heard atServer = new Heard();
    final List<Datagram> fromClient = new ArrayList<>();
    final List<Datagram> fromServer = new ArrayList<>();
    final List<Bytes> sentByClient = new ArrayList<>();
    final List<Bytes> sentByServer = new ArrayList<>();
    final SimulatedLink<Datagram> up;
    final SimulatedLink<Datagram> down;
    final ClientConnection client;
    final Random random;
    private final Numbering numbering;

    ServerConnection server;
    ConnectRequest offer;
    Predicate<Datagram> dropsFromClient = _ -> false;
    Predicate<Datagram> dropsFromServer = _ -> false;

    /** Negative, as a steady clock may be. */
    long now = -5 * SECOND;

    Consumer<ServerConnection> onLogin =
            connection -> {
                connection.challenge(now);
                connection.admit();
            };

    Wired() {
        this(LinkConditions.PERFECT.withDelayNanos(10 * MILLISECOND), 1, Numbering.USUAL);
    }

    Wired(LinkConditions conditions, long seed, Numbering numbering) {
        this.numbering = numbering;
        random = new Random(seed);
        up = new SimulatedLink<>(conditions, random.nextLong());
        down = new SimulatedLink<>(conditions, random.nextLong());
        client =
                new ClientConnection(
                        LoginRequest.of("aldric", "practice", 0),
                        ServerKind.UNKNOWN,
                        (port, bytes) ->
                                launch(new Datagram(port, bytes), fromClient, dropsFromClient, up),
                        atClient,
                        numbering,
                        now);
    }

    /** Drops the first so many datagrams that have any of these flags. */
    static Predicate<Datagram> first(int count, int flags) {
        var left = new int[] {count};
        return datagram -> datagram.packet().has(flags) && left[0]-- > 0;
    }

    /** Connects, and lets the first exchanges die down. */
    Wired connected() {
        until(this::isConnected, 30 * SECOND);
        run(SECOND);
        return this;
    }

    boolean isConnected() {
        return client.state() == ConnectionState.CONNECTED;
    }

    void clientSays(int length) {
        client.send(message(length, sentByClient), QUEUE);
    }

    void serverSays(int length) {
        server.send(message(length, sentByServer), QUEUE);
    }

    /** Checks that every message arrives once and in order, and gives the time that it took. */
    long allArriveWithin(long nanos) {
        long took =
                until(
                        () ->
                                atServer.messages.size() >= sentByClient.size()
                                        && atClient.messages.size() >= sentByServer.size(),
                        nanos);
        assertThat(atServer.messages.equals(sentByClient)).as("the client's messages").isTrue();
        assertThat(atClient.messages.equals(sentByServer)).as("the server's messages").isTrue();
        return took;
    }

    long until(BooleanSupplier condition, long limitNanos) {
        long start = now;
        step(condition, start + limitNanos);
        assertThat(condition.getAsBoolean())
                .as(() -> "in time; client " + client.state() + atClient.closes + client.counters())
                .isTrue();
        return now - start;
    }

    void run(long nanos) {
        step(() -> false, now + nanos);
    }

    void toClient(byte[] bytes) {
        client.receive(ServerPort.SECOND, bytes, 0, bytes.length, now);
    }

    void toServer(byte[] bytes) {
        atTheServer(new Datagram(ServerPort.FIRST, bytes));
    }

    private void step(BooleanSupplier condition, long endNanos) {
        int stepsAtOneTime = 0;
        while (!condition.getAsBoolean()) {
            long serverDeadline = server == null ? Nanos.NEVER : server.nextDeadlineNanos();
            long next =
                    LongStream.of(
                                    up.nextDeadlineNanos(),
                                    down.nextDeadlineNanos(),
                                    client.nextDeadlineNanos(),
                                    serverDeadline)
                            .min()
                            .orElseThrow();
            if (next > endNanos) {
                now = endNanos;
                return;
            }
            stepsAtOneTime = next > now ? 0 : stepsAtOneTime + 1;
            if (stepsAtOneTime > 10_000) {
                throw new AssertionError("a deadline never moves on");
            }
            now = Math.max(now, next);
            up.deliverDue(now, this::atTheServer);
            down.deliverDue(
                    now, d -> client.receive(d.port(), d.bytes(), 0, d.bytes().length, now));
            flushIfDue(client);
            flushIfDue(server);
        }
    }

    private void flushIfDue(Connection connection) {
        if (connection != null && connection.nextDeadlineNanos() <= now) {
            connection.flush(now);
        }
    }

    private void atTheServer(Datagram datagram) {
        var bytes = datagram.bytes();
        if (server != null && server.state() != ConnectionState.CLOSED) {
            server.receive(datagram.port(), bytes, 0, bytes.length, now);
        } else if (ServerConnection.loginIn(bytes, 0, bytes.length) != null) {
            offer = ServerConnection.offer(CLIENT_ID, 1000 + Nanos.toSeconds(now), random);
            server =
                    new ServerConnection(
                            offer,
                            (port, sent) ->
                                    launch(
                                            new Datagram(port, sent),
                                            fromServer,
                                            dropsFromServer,
                                            down),
                            atServer,
                            numbering,
                            now);
            onLogin.accept(server);
        }
    }

    private void launch(
            Datagram datagram,
            List<Datagram> log,
            Predicate<Datagram> drops,
            SimulatedLink<Datagram> link) {
        log.add(datagram);
        if (!drops.test(datagram)) {
            link.send(datagram, now);
        }
    }

    private byte[] message(int length, List<Bytes> log) {
        var message = new byte[length];
        random.nextBytes(message);
        log.add(Bytes.copyOf(message));
        return message;
    }
}
