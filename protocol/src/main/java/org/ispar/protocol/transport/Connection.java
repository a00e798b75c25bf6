package org.ispar.protocol.transport;

import org.ispar.protocol.packet.Fragment;

/**
 * One end of a reliable connection, for one thread. Its host gives it each datagram from the peer's
 * address, and calls {@link #flush} whenever {@link #nextDeadlineNanos} has come.
 */
public sealed interface Connection permits ClientConnection, ServerConnection {
    /** The largest message: 7 MiB, where the game's largest, a DAT patch, has a few. */
    int MAX_MESSAGE_BYTES = 16_384 * Fragment.MAX_DATA_BYTES;

    /**
     * Takes a datagram, and delivers the messages that it completes. Answers wait for a flush.
     *
     * @param port the server's port that it came from or to
     */
    void receive(ServerPort port, byte[] bytes, int offset, int length, long nowNanos);

    /**
     * Queues a message for the next flush. The array must not be changed afterwards, and may be
     * shared between connections. A closed connection drops it.
     *
     * @throws IllegalArgumentException if it is larger than {@link #MAX_MESSAGE_BYTES}
     */
    void send(byte[] message, int queue);

    /** Sends whatever is queued or due, and notices timeouts. */
    void flush(long nowNanos);

    /**
     * When to flush next; any other call may change it. It is not in the future while there is
     * something to send, and is {@link Long#MAX_VALUE} once closed.
     */
    long nextDeadlineNanos();

    /** Sends what is queued, tells the other end, and closes at once. */
    void disconnect(long nowNanos);

    ConnectionState state();

    /** The game's clock; on a client, 0 until the server has told it. */
    double serverSeconds(long nowNanos);

    TransportCounters counters();
}
