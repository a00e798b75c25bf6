package org.ispar.capture.flight;

import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of one connection.
 *
 * @param baseline the world at its start; null if it begins with the connection
 * @param closedNanos when the connection ended, if it did so in this stretch
 */
record FlightSegment(
        InetSocketAddress client,
        InetSocketAddress server,
        @Nullable Baseline baseline,
        CompressedMessages messages,
        long startNanos,
        @Nullable Long closedNanos) {
    /**
     * About what these objects take themselves. It bounds the number of logins that were refused at
     * once.
     */
    private static final int OWN_BYTES = 400;

    int weight() {
        return OWN_BYTES + messages.packedBytes();
    }

    FlightSegment closedAt(long nanos) {
        return new FlightSegment(client, server, baseline, messages, startNanos, nanos);
    }

    FlightSegment copy() {
        return new FlightSegment(
                client, server, baseline, messages.copy(), startNanos, closedNanos);
    }
}
