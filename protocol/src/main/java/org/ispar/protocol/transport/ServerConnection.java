package org.ispar.protocol.transport;

import java.util.random.RandomGenerator;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectResponse;
import org.ispar.protocol.packet.OptionalHeader.Disconnect;
import org.ispar.protocol.packet.OptionalHeader.EchoRequest;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/**
 * The server's end for one client, as strict and as slow to ask as ACE.
 *
 * <p>A host makes one when {@link #loginIn} finds a login from a new address, and calls {@link
 * #challenge} and then {@link #admit}. To refuse, it calls {@link #terminate}: instead of the
 * challenge for a wrong version, and after it for anything else.
 */
public final class ServerConnection implements Connection {
    private static final long HANDSHAKE_TIMEOUT = 15 * Nanos.SECOND;
    private static final long TIMEOUT = 60 * Nanos.SECOND;
    private static final long LINGER = 2 * Nanos.SECOND;
    private static final int KEY_WINDOW = 256;

    /** Small, since a server has thousands of sessions. A real client's messages have a few KiB. */
    private static final int MAX_WAITING_BYTES = 256 << 10;

    private final ConnectRequest offer;
    private final ConnectionListener listener;
    private final RunningCounters counters = new RunningCounters();
    private final ServerSender sender;
    private final KeyWindow keys;
    private final PacketOrder order;
    private final ReceiveQueue receiveQueue;
    private final int firstPacket;

    private ConnectionState state = ConnectionState.LOGGING_IN;
    private boolean isAdmitted;
    private long latestNanos;
    private long expiryNanos;

    /**
     * Starts with nothing sent.
     *
     * @param offer see {@link #offer}; its time starts this connection's game clock
     */
    public ServerConnection(
            ConnectRequest offer, DatagramSink sink, ConnectionListener listener, long nowNanos) {
        this(offer, sink, listener, Numbering.USUAL, nowNanos);
    }

    ServerConnection(
            ConnectRequest offer,
            DatagramSink sink,
            ConnectionListener listener,
            Numbering numbering,
            long nowNanos) {
        this.offer = offer;
        this.listener = listener;
        firstPacket = numbering.firstPacket();
        sender = new ServerSender(offer, numbering.firstServerMessage(), sink, counters, nowNanos);
        keys = new KeyWindow(offer.clientSeed());
        order = new PacketOrder(firstPacket);
        receiveQueue =
                new ReceiveQueue(numbering.firstClientMessage(), MAX_WAITING_BYTES, this::deliver);
        latestNanos = nowNanos;
        expiryNanos = nowNanos + HANDSHAKE_TIMEOUT;
    }

    /** The login in a datagram that came to the first port, if it is one with a right checksum. */
    public static @Nullable LoginRequest loginIn(byte[] bytes, int offset, int length) {
        var packet = length > Packet.MAX_BYTES ? null : Packet.parse(bytes, offset, length);
        return packet != null && packet.isValidPlain() ? LoginRequest.in(packet) : null;
    }

    /** Draws a cookie and two seeds. Only the low 16 bits of the client's id are used. */
    public static ConnectRequest offer(int clientId, double serverSeconds, RandomGenerator random) {
        return new ConnectRequest(
                serverSeconds,
                random.nextLong(),
                clientId & 0xFFFF,
                random.nextInt(),
                random.nextInt(),
                0);
    }

    /** Sends the ConnectRequest. Responses to it are dropped until {@link #admit}. */
    public void challenge(long nowNanos) {
        if (state != ConnectionState.LOGGING_IN) {
            throw new IllegalStateException(
                    "a connection that is " + state + " can't be challenged");
        }
        state = ConnectionState.CONNECTING;
        sender.sendOffer(offer, firstPacket, nowNanos);
    }

    /** The password is right: the next ConnectResponse connects. */
    public void admit() {
        isAdmitted = true;
    }

    /** Refuses or boots the client: sends a last message, serves resends for 2 s, and closes. */
    public void terminate(byte[] lastMessage, int queue, long nowNanos) {
        send(lastMessage, queue);
        if (isOpen()) {
            state = ConnectionState.CLOSING;
            expiryNanos = nowNanos + LINGER;
            flush(nowNanos);
        }
    }

    @Override
    public void receive(ServerPort port, byte[] bytes, int offset, int length, long nowNanos) {
        if (state == ConnectionState.CLOSED) {
            return;
        }
        latestNanos = nowNanos;
        var packet = length > Packet.MAX_BYTES ? null : Packet.parse(bytes, offset, length);
        if (packet == null) {
            counters.ignored++;
        } else if (!packet.has(PacketFlags.KEYED) && !packet.isValidPlain()) {
            counters.badChecksums++;
        } else if (port == ServerPort.SECOND || packet.has(PacketFlags.LOGIN_REQUEST)) {
            receiveHandshake(port, packet);
        } else if (!isInPlace(packet)) {
            counters.ignored++;
        } else if (packet.has(PacketFlags.KEYED)
                && !keys.take(packet.key(), KEY_WINDOW - keys.skippedCount())) {
            counters.badChecksums++;
        } else {
            accept(packet);
        }
    }

    @Override
    public void send(byte[] message, int queue) {
        if (isOpen()) {
            sender.sendQueue().add(message, queue);
            closeIfOverloaded();
        }
    }

    @Override
    public void flush(long nowNanos) {
        if (state == ConnectionState.CLOSED) {
            return;
        }
        latestNanos = nowNanos;
        if (nowNanos >= expiryNanos) {
            close(
                    switch (state) {
                        case CONNECTED -> CloseCause.TIMED_OUT;
                        case CLOSING -> CloseCause.CLOSED_HERE;
                        default -> CloseCause.HANDSHAKE_UNFINISHED;
                    });
            return;
        }
        sender.flush(order.handledThrough(), nowNanos);
        if (isPastHandshake()) {
            sender.sendMessages(nowNanos);
        }
    }

    @Override
    public long nextDeadlineNanos() {
        if (state == ConnectionState.CLOSED) {
            return Nanos.NEVER;
        }
        return isPastHandshake() && sender.maySendMessages()
                ? latestNanos
                : Math.min(expiryNanos, sender.deadlineNanos(latestNanos));
    }

    /** ACE itself never sends a Disconnect: it only ever ends as {@link #terminate} does. */
    @Override
    public void disconnect(long nowNanos) {
        flush(nowNanos);
        if (state != ConnectionState.CLOSED) {
            sender.sendPlain(new Disconnect(), nowNanos);
            close(CloseCause.CLOSED_HERE);
        }
    }

    @Override
    public ConnectionState state() {
        return state;
    }

    @Override
    public double serverSeconds(long nowNanos) {
        return sender.serverSeconds(nowNanos);
    }

    @Override
    public TransportCounters counters() {
        return counters.snapshot(0);
    }

    private void receiveHandshake(ServerPort port, Packet packet) {
        boolean isAwaited =
                state == ConnectionState.CONNECTING && isAdmitted && packet.isValidPlain();
        if (isAwaited && port == ServerPort.FIRST) {
            close(CloseCause.LOGIN_REPEATED);
        } else if (isAwaited
                && new ConnectResponse(offer.cookie())
                        .equals(packet.header(ConnectResponse.class))) {
            counters.packetsReceived++;
            state = ConnectionState.CONNECTED;
            sender.onConnected(latestNanos);
            listener.onConnected();
        } else {
            counters.ignored++;
        }
    }

    private boolean isInPlace(Packet packet) {
        return packet.id() == offer.clientId()
                && (isPastHandshake() || packet.has(PacketFlags.DISCONNECT))
                && ((packet.sequence() == 0 && !packet.isNumbered())
                        || order.isWithinWindow(packet.sequence()))
                && receiveQueue.isPlausible(packet);
    }

    private void accept(Packet packet) {
        counters.packetsReceived++;
        var request = packet.has(PacketFlags.KEYED) ? null : packet.header(RequestRetransmit.class);
        if (request != null) {
            // It doesn't count as a sign of life, and whatever came with it is dropped.
            counters.requestsReceived++;
            sender.onRequest(request.sequences(), latestNanos);
        } else if (packet.has(PacketFlags.DISCONNECT | PacketFlags.NET_ERROR_DISCONNECT)) {
            close(CloseCause.CLOSED_BY_PEER);
        } else {
            expiryNanos = state == ConnectionState.CONNECTED ? latestNanos + TIMEOUT : expiryNanos;
            order.accept(packet, keys.skippedCount() > 0, this::handleInOrder);
            if (packet.has(PacketFlags.KEYED)) {
                requestMissing(packet.sequence());
            }
            closeIfOverloaded();
        }
    }

    private void requestMissing(int arrivedSequence) {
        var missing = order.toRequest(arrivedSequence, latestNanos);
        if (!missing.isEmpty()) {
            counters.requestsSent++;
            sender.sendPlain(new RequestRetransmit(missing), latestNanos);
        }
    }

    private void handleInOrder(Packet packet) {
        for (var header : packet.headers()) {
            switch (header) {
                case Ack(int sequence) -> sender.onAck(sequence);
                case EchoRequest(float seconds) -> sender.onEcho(seconds);
                default -> {}
            }
        }
        receiveQueue.accept(packet, latestNanos);
    }

    private void deliver(byte[] bytes, int offset, int length, int queue) {
        if (state == ConnectionState.CONNECTED) {
            listener.onMessage(bytes, offset, length, queue);
        }
    }

    private boolean isOpen() {
        return state != ConnectionState.CLOSING && state != ConnectionState.CLOSED;
    }

    private boolean isPastHandshake() {
        return state == ConnectionState.CONNECTED || state == ConnectionState.CLOSING;
    }

    private void closeIfOverloaded() {
        if (receiveQueue.isOverloaded() || sender.sendQueue().isOverloaded()) {
            close(CloseCause.OVERLOADED);
        }
    }

    private void close(CloseCause cause) {
        if (state != ConnectionState.CLOSED) {
            state = ConnectionState.CLOSED;
            listener.onClosed(cause);
        }
    }
}
