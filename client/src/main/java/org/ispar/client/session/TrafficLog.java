package org.ispar.client.session;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.ispar.client.RawMessage;
import org.ispar.client.Traffic;
import org.ispar.core.value.Bytes;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.transport.TransportCounters;
import org.jspecify.annotations.Nullable;

/** Counts a session's messages, and keeps the last few that it could not decode. */
final class TrafficLog {
    private static final int KEPT = 16;
    private static final int KEPT_BYTES = 2048;

    private record Counts(
            long messagesReceived,
            long messagesSent,
            long unknownMessages,
            long malformedMessages,
            List<RawMessage> undecoded,
            long resends,
            Duration roundTrip)
            implements Traffic {}

    private final Queue<RawMessage> undecoded = new ArrayDeque<>(0);
    private long received;
    private long sent;
    private long unknown;
    private long malformed;
    private long earlierResends;

    void received(Decoded<ServerMessage> decoded, byte[] bytes, int offset, int length) {
        received++;
        switch (decoded) {
            case Decoded.Known<?> _ -> {
                return;
            }
            case Decoded.Unknown<?> _ -> unknown++;
            case Decoded.Malformed<?> _ -> malformed++;
        }
        if (undecoded.size() == KEPT) {
            undecoded.remove();
        }
        undecoded.add(
                ReceivedMessage.of(
                        decoded, Bytes.copyOf(bytes, offset, Math.min(length, KEPT_BYTES))));
    }

    void sent() {
        sent++;
    }

    void ended(TransportCounters connection) {
        earlierResends += connection.resends();
    }

    Traffic now(@Nullable TransportCounters connection) {
        return new Counts(
                received,
                sent,
                unknown,
                malformed,
                List.copyOf(undecoded),
                earlierResends + (connection == null ? 0 : connection.resends()),
                Duration.ofNanos(connection == null ? 0 : connection.roundTripNanos()));
    }
}
