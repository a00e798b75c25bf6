package org.ispar.protocol.transport;

import org.ispar.core.wire.TextCoding;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/** The client's end. Its first flush sends the login; messages wait until it is connected. */
public final class ClientConnection implements Connection {
    /** As long as ACE waits for a client. */
    private static final long TIMEOUT = 60 * Nanos.SECOND;

    /** What may wait for missing pieces: room for the largest message, and as much again. */
    private static final int MAX_WAITING_BYTES = 16 << 20;

    private final DatagramSink sink;
    private final ConnectionListener listener;
    private final RunningCounters counters = new RunningCounters();
    private final ReceiveQueue receiveQueue;
    private final SendQueue sendQueue;
    private final int firstPacket;

    /** Holds the password, so it is let go as soon as it has done its work. */
    private @Nullable ClientHandshake handshake;

    private @Nullable ClientChannel channel;

    /** A keyed packet that overtook the seeds. */
    private @Nullable Packet early;

    private ConnectionState state = ConnectionState.LOGGING_IN;
    private boolean hadPasswordInName;
    private long latestNanos;
    private long heardNanos;

    public ClientConnection(
            LoginRequest login, DatagramSink sink, ConnectionListener listener, long nowNanos) {
        this(login, ServerKind.UNKNOWN, sink, listener, nowNanos);
    }

    /** For a server that an earlier connection's {@link #serverKind} has told of. */
    public ClientConnection(
            LoginRequest login,
            ServerKind known,
            DatagramSink sink,
            ConnectionListener listener,
            long nowNanos) {
        this(login, known, sink, listener, Numbering.USUAL, nowNanos);
    }

    ClientConnection(
            LoginRequest login,
            ServerKind known,
            DatagramSink sink,
            ConnectionListener listener,
            Numbering numbering,
            long nowNanos) {
        this.sink = counters.counting(sink);
        this.listener = listener;
        receiveQueue =
                new ReceiveQueue(numbering.firstServerMessage(), MAX_WAITING_BYTES, this::deliver);
        sendQueue = new SendQueue(numbering.firstClientMessage(), 0);
        firstPacket = numbering.firstPacket();
        handshake = new ClientHandshake(login, known, this.sink, nowNanos);
        latestNanos = nowNanos;
    }

    @Override
    public void receive(ServerPort port, byte[] bytes, int offset, int length, long nowNanos) {
        if (state == ConnectionState.CLOSED) {
            return;
        }
        latestNanos = nowNanos;
        var packet = Packet.parse(bytes, offset, length);
        if (packet == null) {
            counters.ignored++;
        } else if (packet.has(PacketFlags.KEYED)) {
            receiveKeyed(packet);
        } else if (!packet.isValidPlain()) {
            counters.badChecksums++;
        } else {
            receivePlain(port, packet);
        }
    }

    @Override
    public void send(byte[] message, int queue) {
        if (state != ConnectionState.CLOSED) {
            sendQueue.add(message, queue);
            closeIfOverloaded();
        }
    }

    @Override
    public void flush(long nowNanos) {
        latestNanos = nowNanos;
        if (handshake != null) {
            var failure = handshake.failure(nowNanos);
            if (failure == null) {
                handshake.flush(nowNanos);
            } else {
                leave(failure);
            }
        } else if (channel != null && state == ConnectionState.CONNECTED) {
            if (nowNanos - heardNanos < TIMEOUT) {
                channel.flush(nowNanos);
            } else {
                leave(CloseCause.TIMED_OUT);
            }
        }
    }

    @Override
    public long nextDeadlineNanos() {
        if (handshake != null) {
            return handshake.deadlineNanos();
        }
        return channel == null || state == ConnectionState.CLOSED
                ? Nanos.NEVER
                : Math.min(heardNanos + TIMEOUT, channel.deadlineNanos(latestNanos));
    }

    @Override
    public void disconnect(long nowNanos) {
        latestNanos = nowNanos;
        if (channel != null && state == ConnectionState.CONNECTED) {
            channel.sendMessages(nowNanos);
        }
        leave(CloseCause.CLOSED_HERE);
    }

    @Override
    public ConnectionState state() {
        return state;
    }

    @Override
    public double serverSeconds(long nowNanos) {
        return channel == null ? 0 : channel.serverSeconds(nowNanos);
    }

    @Override
    public TransportCounters counters() {
        return counters.snapshot(channel == null ? 0 : channel.roundTripNanos());
    }

    /** Whether the server is ACE, as it is taken to be until its first message shows otherwise. */
    public boolean isAce() {
        return receiveQueue.isNumberedAsAce();
    }

    /** What the server has shown itself to be. Ask once a message has come. */
    public ServerKind serverKind() {
        if (hadPasswordInName) {
            return ServerKind.OLD_GDLE;
        }
        return isAce() ? ServerKind.ACE : ServerKind.OTHER;
    }

    /** How the server reads a client's text: ACE in its own way, and any other as retail did. */
    public TextCoding textCoding() {
        return isAce() ? TextCoding.ACE_UTF8 : TextCoding.WINDOWS_1252;
    }

    private void receiveKeyed(Packet packet) {
        if (channel != null) {
            if (channel.admitKeyed(packet)) {
                accept(channel, packet);
            }
        } else if (isRefusalWithoutSeeds(packet)) {
            counters.packetsReceived++;
            receiveQueue.accept(packet, latestNanos);
            close(CloseCause.REFUSED);
        } else {
            early = packet.copy();
        }
    }

    /** ACE turns a wrong version away with its very first packet, whose key nobody can know. */
    private static boolean isRefusalWithoutSeeds(Packet packet) {
        var fragments = packet.fragments().iterator();
        if (packet.sequence() != 0 || !fragments.hasNext()) {
            return false;
        }
        var first = fragments.next();
        return first.sequence() == 0 && first.count() == 1;
    }

    private void receivePlain(ServerPort port, Packet packet) {
        var offer =
                packet.has(PacketFlags.CONNECT_REQUEST)
                        ? packet.header(ConnectRequest.class)
                        : null;
        if (offer != null) {
            consider(offer);
        } else if (packet.has(PacketFlags.FRAGMENTS)) {
            counters.ignored++;
        } else if (handshake != null && handshake.answersQuery(packet, latestNanos)) {
            counters.packetsReceived++;
        } else if (channel != null
                && (handshake == null || port == ServerPort.SECOND)
                && !packet.has(PacketFlags.LOGIN_ERROR)) {
            // The server uses its second port only once it has accepted the response.
            accept(channel, packet);
        } else if (handshake != null) {
            counters.packetsReceived++;
            handshake.onHeard(latestNanos);
            closeIfPeerLeft(packet);
        } else {
            counters.ignored++;
        }
    }

    private void consider(ConnectRequest offer) {
        if (handshake == null || !handshake.adopt(offer, latestNanos)) {
            counters.ignored++;
            return;
        }
        counters.packetsReceived++;
        channel =
                new ClientChannel(
                        offer, firstPacket, receiveQueue, sendQueue, sink, counters, latestNanos);
        state = ConnectionState.CONNECTING;
        var overtaker = early;
        early = null;
        if (overtaker != null) {
            receiveKeyed(overtaker);
        }
    }

    private void accept(ClientChannel open, Packet packet) {
        counters.packetsReceived++;
        // A plain packet may be a replay. A living server answers each echo with a keyed one.
        if (state == ConnectionState.CONNECTING || packet.has(PacketFlags.KEYED)) {
            heardNanos = latestNanos;
        }
        if (state == ConnectionState.CONNECTING) {
            hadPasswordInName = handshake != null && handshake.hasPasswordInName();
            handshake = null;
            state = ConnectionState.CONNECTED;
            listener.onConnected();
        }
        if (state == ConnectionState.CONNECTED) {
            open.handle(packet, latestNanos);
            closeIfPeerLeft(packet);
            closeIfOverloaded();
        }
    }

    private void deliver(byte[] bytes, int offset, int length, int queue) {
        if (state != ConnectionState.CLOSED) {
            listener.onMessage(bytes, offset, length, queue);
        }
    }

    private void closeIfPeerLeft(Packet packet) {
        var cause = ErrorHeaders.causeIn(packet);
        if (cause != null) {
            close(cause);
        }
    }

    private void closeIfOverloaded() {
        if (receiveQueue.isOverloaded() || sendQueue.isOverloaded()) {
            leave(CloseCause.OVERLOADED);
        }
    }

    /** Tells the server, which would otherwise keep the account in use for a minute. */
    private void leave(CloseCause cause) {
        if (channel != null && state != ConnectionState.CLOSED) {
            channel.sendDisconnect(latestNanos);
        }
        close(cause);
    }

    private void close(CloseCause cause) {
        if (state != ConnectionState.CLOSED) {
            state = ConnectionState.CLOSED;
            handshake = null;
            listener.onClosed(cause);
        }
    }
}
