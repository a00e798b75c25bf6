package org.ispar.client.session;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import org.ispar.capture.flight.FlightRecorder;
import org.ispar.client.loop.Link;
import org.ispar.client.loop.Loop;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.transport.ClientConnection;
import org.ispar.protocol.transport.ConnectionListener;
import org.ispar.protocol.transport.ConnectionState;
import org.ispar.protocol.transport.ServerKind;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.protocol.transport.TransportCounters;

/** One connection: the transport, joined to its socket. A session has a new one for each login. */
final class Uplink {
    private final Loop loop;
    private final InetSocketAddress first;
    private final InetSocketAddress second;
    private final List<Tap> taps;
    private final FlightRecorder flight;
    private final ClientConnection connection;
    private final Link link;
    private int actionsSent;

    Uplink(
            Loop loop,
            InetSocketAddress server,
            LoginRequest login,
            ServerKind known,
            List<Tap> taps,
            FlightRecorder flight,
            ConnectionListener listener,
            Link.Receiver receiver)
            throws IOException {
        this.loop = loop;
        this.first = server;
        this.second = new InetSocketAddress(server.getAddress(), server.getPort() + 1);
        this.taps = taps;
        this.flight = flight;
        this.link = loop.open(server, receiver);
        this.connection =
                new ClientConnection(login, known, this::transmit, listener, loop.nowNanos());
        flight.opened(link.localAddress(), server, loop.nowNanos());
    }

    void receive(ServerPort from, byte[] datagram, int length) {
        tap(addressOf(from), link.localAddress(), datagram, length);
        connection.receive(from, datagram, 0, length, loop.nowNanos());
    }

    void send(ClientMessage message) {
        send(Messages.encode(message, connection.textCoding()), MessageType.of(message).queue());
    }

    void send(byte[] message, int queue) {
        connection.send(message, queue);
        flight.sent(message, queue, loop.nowNanos());
    }

    boolean isLoggingIn() {
        return connection.state() == ConnectionState.LOGGING_IN;
    }

    boolean isConnected() {
        return connection.state() == ConnectionState.CONNECTED;
    }

    ServerKind serverKind() {
        return connection.serverKind();
    }

    int nextActionNumber() {
        return ++actionsSent;
    }

    void flushIfDue() {
        long now = loop.nowNanos();
        if (connection.nextDeadlineNanos() <= now) {
            connection.flush(now);
        }
    }

    long nextDeadlineNanos() {
        return connection.nextDeadlineNanos();
    }

    double serverSeconds() {
        return connection.serverSeconds(loop.nowNanos());
    }

    TransportCounters counters() {
        return connection.counters();
    }

    /** Tells the server, unless the connection has ended already, and frees the socket. */
    void close() {
        flight.closed(loop.nowNanos());
        try (link) {
            connection.disconnect(loop.nowNanos());
        }
    }

    private void transmit(ServerPort to, byte[] datagram) {
        tap(link.localAddress(), addressOf(to), datagram, datagram.length);
        link.send(to, datagram, datagram.length);
    }

    private void tap(
            InetSocketAddress source, InetSocketAddress destination, byte[] datagram, int length) {
        for (var tap : taps) {
            tap.passed(loop.instantOf(loop.nowNanos()), source, destination, datagram, length);
        }
    }

    private InetSocketAddress addressOf(ServerPort port) {
        return port == ServerPort.FIRST ? first : second;
    }
}
