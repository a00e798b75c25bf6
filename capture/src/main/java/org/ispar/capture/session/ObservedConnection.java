package org.ispar.capture.session;

import java.util.concurrent.TimeUnit;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.UdpAddress;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.protocol.transport.PacketHistory;
import org.jspecify.annotations.Nullable;

/**
 * One connection between a client and one server, which uses two adjacent ports. Each has its own
 * sequences and keys.
 */
final class ObservedConnection {
    /** How late the network may deliver a packet of the handshake, or a second copy of one. */
    private static final long HANDSHAKE_DELAY_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A connection that has sent more packets than this is well past its handshake. */
    private static final int EARLY_PACKETS = 64;

    /** How long a connection may still send once another has taken its ports. */
    private static final long STRAGGLING_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A sequence that skips no more than this is the present connection's. */
    private static final int USUAL_LOSS = 8;

    private static final int LOGIN = PacketFlags.LOGIN_REQUEST | PacketFlags.WORLD_LOGIN;

    private final UdpAddress client;
    private final long startNanos;
    private final ObservedSink serverSink;
    private final ObservedSink clientSink;
    private UdpAddress server;
    private int highestPort;
    private ObservedStream fromServer = new ObservedStream();
    private ObservedStream fromClient = new ObservedStream();
    private @Nullable ConnectRequest offer;
    private @Nullable Integer loginHash;
    private boolean carriedMessages;
    private boolean isEarly = true;
    private boolean disconnected;
    private boolean isClosed;
    private long badHandshakes;

    ObservedConnection(
            UdpAddress client, UdpAddress server, long startNanos, SessionListener listener) {
        this.client = client;
        this.server = server;
        this.highestPort = server.port();
        this.startNanos = startNanos;
        serverSink =
                (bytes, offset, length, _, frame, nanos) ->
                        listener.onMessage(
                                Direction.FROM_SERVER, bytes, offset, length, frame, nanos);
        clientSink =
                (bytes, offset, length, _, frame, nanos) ->
                        listener.onMessage(
                                Direction.FROM_CLIENT, bytes, offset, length, frame, nanos);
    }

    UdpAddress client() {
        return client;
    }

    /** The lower of the server's ports that were seen, which is the one to log in at. */
    UdpAddress server() {
        return server;
    }

    /**
     * Whether this is one of the server's two ports; if it can be the one not yet seen, it is from
     * now on.
     */
    boolean claims(UdpAddress port) {
        if (!port.sharesHostWith(server)
                || port.port() < highestPort - 1
                || port.port() > server.port() + 1) {
            return false;
        }
        highestPort = Math.max(highestPort, port.port());
        server = port.port() < server.port() ? port : server;
        return true;
    }

    /**
     * Whether a packet opens another connection on the same ports, rather than being a late or
     * repeated part of this one.
     */
    boolean isSupersededBy(Direction direction, Packet packet, long nanos) {
        if (history(direction).contradicts(packet, nanos)) {
            return true;
        }
        if (!packet.has(LOGIN | PacketFlags.CONNECT_REQUEST)
                || (!carriedMessages && !disconnected)) {
            return false;
        }
        if (offer != null && packet.has(PacketFlags.CONNECT_REQUEST)) {
            return !offer.equals(packet.header(ConnectRequest.class));
        }
        boolean isAnotherLogin =
                packet.has(LOGIN) && loginHash != null && loginHash != packet.headers().hashCode();
        return disconnected
                || isAnotherLogin
                || !isEarly
                || nanos - startNanos > HANDSHAKE_DELAY_NANOS;
    }

    /** Whether a packet that came by the ports of a later connection is a straggler of this one. */
    boolean hasStraggler(ObservedConnection later, Direction direction, Packet packet, long nanos) {
        long distance = later.history(direction).distanceTo(packet);
        return !isClosed
                && packet.isNumbered()
                && nanos - later.startNanos <= STRAGGLING_NANOS
                && distance > USUAL_LOSS
                && history(direction).distanceTo(packet) < distance
                && !history(direction).contradicts(packet, nanos);
    }

    /** Another connection has taken its ports. */
    void supersede() {
        finish();
        disconnected = true;
    }

    /** Its session takes no more of it. */
    void close() {
        finish();
        isClosed = true;
    }

    void accept(Direction direction, Packet packet, long frame, long nanos) {
        if (packet.has(Sides.HANDSHAKE) && !packet.isNumbered()) {
            shakeHands(packet);
            return;
        }
        carriedMessages |= packet.has(PacketFlags.FRAGMENTS);
        isEarly &= Integer.compareUnsigned(packet.sequence(), EARLY_PACKETS) < 0;
        disconnected |= packet.has(PacketFlags.DISCONNECT | PacketFlags.NET_ERROR_DISCONNECT);
        advanceTo(nanos);
        if (direction == Direction.FROM_SERVER) {
            fromServer.accept(packet, nanos, frame, serverSink);
        } else {
            fromClient.accept(packet, nanos, frame, clientSink);
        }
    }

    /**
     * Delivers what has waited long enough behind a gap, from the side that began to wait first.
     */
    void advanceTo(long nanos) {
        for (long due = nextDeadlineNanos();
                due <= nanos && due != Long.MAX_VALUE;
                due = nextDeadlineNanos()) {
            fromServer.advanceTo(due, serverSink);
            fromClient.advanceTo(due, clientSink);
        }
    }

    private void finish() {
        advanceTo(Long.MAX_VALUE);
    }

    boolean isHoldingBack() {
        return nextDeadlineNanos() != Long.MAX_VALUE;
    }

    boolean isDisconnected() {
        return disconnected;
    }

    long incompleteMessages() {
        return fromServer.incompleteMessages() + fromClient.incompleteMessages();
    }

    long badChecksums() {
        return badHandshakes + fromServer.badChecksums() + fromClient.badChecksums();
    }

    private PacketHistory history(Direction direction) {
        return (direction == Direction.FROM_SERVER ? fromServer : fromClient).packets();
    }

    private long nextDeadlineNanos() {
        return Math.min(fromServer.nextDeadlineNanos(), fromClient.nextDeadlineNanos());
    }

    private void shakeHands(Packet packet) {
        badHandshakes += packet.isClipped() || packet.isValidPlain() ? 0 : 1;
        if (packet.has(LOGIN)) {
            loginHash = packet.headers().hashCode();
        }
        var request = packet.header(ConnectRequest.class);
        if (request != null && !request.equals(offer)) {
            offer = request;
            if (!carriedMessages) {
                fromServer = ObservedStream.fromServer(request);
                fromClient = ObservedStream.fromClient(request);
            }
        }
    }
}
