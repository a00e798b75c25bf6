package org.ispar.system.recorded;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Link;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.Pong;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.protocol.transport.ServerConnection;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.testkit.stepped.SteppedLoop;

/**
 * Says what ACE said, when its client could first read it, whatever this client asks. The packets
 * around the messages are new, since ACE's acknowledge another client's.
 */
final class RecordedServer implements SteppedLoop.Network, Link {
    private record Said(long nanos, byte[] bytes, int queue) {}

    /** How long a ping takes, by when ACE had sent the answers that it gives at once. */
    private long pingNanos = Duration.ofMillis(100).toNanos();

    private final List<Said> toSay = new ArrayList<>();
    private final Queue<Runnable> inFlight = new ArrayDeque<>();
    private final List<byte[]> heard = new ArrayList<>();
    private Consumer<byte[]> listener = _ -> {};
    private int pingsToDrop;
    private Link.Receiver client;
    private ServerConnection connection;
    private long nowNanos;

    RecordedServer(List<RecordedSession.Datagram> recording) {
        var stream = new ObservedStream();
        for (var datagram : recording) {
            if (datagram.fromServer()) {
                ObservedSink sink =
                        (bytes, offset, length, queue, _, arrivedNanos) ->
                                toSay.add(
                                        new Said(
                                                arrivedNanos,
                                                Arrays.copyOfRange(bytes, offset, offset + length),
                                                queue));
                stream.accept(Packet.parse(datagram.bytes()), datagram.nanos(), 0, sink);
            }
        }
        toSay.removeIf(said ->
                Messages.decodeFromServer(said.bytes(), 0, said.bytes().length)
                                instanceof Decoded.Known<ServerMessage> known
                        && known.message() instanceof EventMessage envelope
                        && envelope.event() instanceof Pong);
    }

    void delayPings(Duration time) {
        pingNanos = time.toNanos();
    }

    void dropPings(int count) {
        pingsToDrop = count;
    }

    void forgetTheRest() {
        toSay.clear();
    }

    void say(long atNanos, ServerMessage message) {
        say(atNanos, Messages.encode(message), MessageType.of(message).queue());
    }

    void say(long atNanos, byte[] message, int queue) {
        int place = (int) toSay.stream().takeWhile(said -> said.nanos() <= atNanos).count();
        toSay.add(place, new Said(atNanos, message, queue));
    }

    void onHeard(Consumer<byte[]> newListener) {
        listener = newListener;
    }

    /** The client's messages so far. */
    List<byte[]> heard() {
        return heard;
    }

    @Override
    public Link open(InetSocketAddress server, Link.Receiver receiver) {
        client = receiver;
        return this;
    }

    @Override
    public void advance(long nowNanos) {
        this.nowNanos = nowNanos;
        if (connection != null) {
            while (!toSay.isEmpty() && toSay.getFirst().nanos() <= nowNanos) {
                var said = toSay.removeFirst();
                connection.send(said.bytes(), said.queue());
            }
            connection.flush(nowNanos);
        }
        while (!inFlight.isEmpty()) {
            inFlight.remove().run();
        }
    }

    @Override
    public long nextDeadlineNanos() {
        if (!inFlight.isEmpty()) {
            return nowNanos;
        }
        return connection == null
                ? Alarm.NEVER
                : Math.min(
                        connection.nextDeadlineNanos(),
                        toSay.isEmpty() ? Alarm.NEVER : toSay.getFirst().nanos());
    }

    @Override
    public InetSocketAddress localAddress() {
        return new InetSocketAddress("127.0.0.1", 50_000);
    }

    @Override
    public void send(ServerPort to, byte[] datagram, int length) {
        var bytes = Arrays.copyOf(datagram, length);
        inFlight.add(() -> receive(to, bytes));
    }

    @Override
    public void close() {
        toSay.clear();
    }

    /** This client pings at times of its own, so the answers are made here. */
    private void hear(byte[] message) {
        heard.add(message);
        listener.accept(message);
        if (Messages.decodeFromClient(message) instanceof Decoded.Known<ClientMessage> known
                && known.message() instanceof ActionMessage(var _, Ping _)
                && pingsToDrop-- <= 0) {
            say(nowNanos + pingNanos, new EventMessage(ObjectGuid.NONE, 0, new Pong()));
        }
    }

    private void receive(ServerPort port, byte[] bytes) {
        if (connection != null) {
            connection.receive(port, bytes, 0, bytes.length, nowNanos);
            return;
        }
        connection =
                new ServerConnection(
                        ServerConnection.offer(1, 0, new Random(1)),
                        (from, datagram) ->
                                inFlight.add(() -> {
                                    client.receive(from, datagram, datagram.length);
                                    client.turnEnded();
                                }),
                        (message, offset, length, _) ->
                                hear(Arrays.copyOfRange(message, offset, offset + length)),
                        nowNanos);
        connection.challenge(nowNanos);
        connection.admit();
    }
}
