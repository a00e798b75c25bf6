package org.ispar.practice.server;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.TextCoding;
import org.ispar.practice.truth.ClientLink;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.transport.CloseCause;
import org.ispar.protocol.transport.ConnectionListener;
import org.ispar.protocol.transport.ServerConnection;
import org.jspecify.annotations.Nullable;

/** One client's connection, and what is waiting to go out on it. */
final class ServerSession implements ClientLink, ConnectionListener {
    /** What a session tells the server. */
    interface Owner {
        void connected(ServerSession session);

        void received(ServerSession session, ClientMessage message);

        void hasOutput(ServerSession session);

        void closed(ServerSession session);
    }

    @SuppressWarnings("ArrayRecordComponent") // Passed along, and never compared.
    private record Outgoing(byte[] bytes, int queue) {}

    private final InetSocketAddress address;
    private final long serial;
    private final Owner owner;
    private final ServerConnection connection;
    private final List<Outgoing> batch = new ArrayList<>();
    private @Nullable ServerAccount account;
    private @Nullable ServerPlayer player;
    private boolean loggingOff;
    private int events;
    private long deadlineNanos;

    ServerSession(
            InetSocketAddress address,
            long serial,
            OptionalHeader.ConnectRequest offer,
            Transmitter transmitter,
            Owner owner,
            long nowNanos) {
        this.address = address;
        this.serial = serial;
        this.owner = owner;
        connection =
                new ServerConnection(
                        offer,
                        (port, datagram) -> transmitter.send(address, port, datagram),
                        this,
                        nowNanos);
    }

    InetSocketAddress address() {
        return address;
    }

    long serial() {
        return serial;
    }

    ServerConnection connection() {
        return connection;
    }

    /** The connection's deadline when the session was last put in the server's deadline queue. */
    long deadlineNanos() {
        return deadlineNanos;
    }

    void noteDeadline() {
        deadlineNanos = connection.nextDeadlineNanos();
    }

    @Nullable ServerAccount account() {
        return account;
    }

    void setAccount(@Nullable ServerAccount account) {
        this.account = account;
    }

    @Nullable ServerPlayer player() {
        return player;
    }

    void setPlayer(@Nullable ServerPlayer player) {
        this.player = player;
        loggingOff = false;
        events = 0;
    }

    boolean isLoggingOff() {
        return loggingOff;
    }

    void beginLogOff() {
        loggingOff = true;
    }

    void send(ServerMessage message) {
        send(Messages.encode(message), MessageType.of(message).queue());
    }

    @Override
    public void send(byte[] message, int queue) {
        if (batch.isEmpty()) {
            owner.hasOutput(this);
        }
        batch.add(new Outgoing(message, queue));
    }

    @Override
    public void tell(ObjectGuid recipient, GameEvent event) {
        send(new EventMessage(recipient, ++events, event));
    }

    /**
     * Hands over what one moment produced, queue by queue as ACE does: so an update may precede its
     * object's create.
     */
    void endBatch() {
        batch.sort(Comparator.comparingInt(Outgoing::queue));
        var ready = List.copyOf(batch);
        batch.clear();
        ready.forEach(message -> connection.send(message.bytes(), message.queue()));
    }

    void terminate(ServerMessage last, long nowNanos) {
        endBatch();
        connection.terminate(Messages.encode(last), MessageType.of(last).queue(), nowNanos);
        owner.hasOutput(this);
    }

    @Override
    public void onConnected() {
        owner.connected(this);
    }

    /** As on ACE, a message that can't be read is dropped with no answer. */
    @Override
    public void onMessage(byte[] bytes, int offset, int length, int queue) {
        if (Messages.decodeFromClient(bytes, offset, length, TextCoding.ACE_UTF8)
                instanceof Decoded.Known<ClientMessage> known) {
            owner.received(this, known.message());
        }
    }

    @Override
    public void onClosed(CloseCause cause) {
        owner.closed(this);
    }
}
