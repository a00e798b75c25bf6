package org.ispar.system.recorded;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.ispar.client.loop.Alarm;
import org.ispar.client.loop.Link;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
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

    private final Queue<Said> toSay = new ArrayDeque<>();
    private final Queue<Runnable> inFlight = new ArrayDeque<>();
    private final List<byte[]> heard = new ArrayList<>();
    private Link.Receiver client;
    private ServerConnection connection;
    private long nowNanos;

    RecordedServer(RecordedSession session) {
        var stream = new ObservedStream();
        for (var datagram : session.datagrams()) {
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
    }

    void forgetTheRest() {
        toSay.clear();
    }

    void say(long atNanos, ServerMessage message) {
        toSay.add(new Said(atNanos, Messages.encode(message), MessageType.of(message).queue()));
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
            while (!toSay.isEmpty() && toSay.element().nanos() <= nowNanos) {
                var said = toSay.remove();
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
                        toSay.isEmpty() ? Alarm.NEVER : toSay.element().nanos());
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
                                heard.add(Arrays.copyOfRange(message, offset, offset + length)),
                        nowNanos);
        connection.challenge(nowNanos);
        connection.admit();
    }
}
