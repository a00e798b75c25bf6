package org.ispar.protocol.transport;

/** The running form of {@link TransportCounters}, shared by the parts of one connection. */
final class RunningCounters {
    long packetsSent;
    long packetsReceived;
    long resends;
    long requestsSent;
    long requestsReceived;
    long badChecksums;
    long ignored;
    long packetsLost;

    DatagramSink counting(DatagramSink sink) {
        return (port, datagram) -> {
            packetsSent++;
            sink.send(port, datagram);
        };
    }

    TransportCounters snapshot(long roundTripNanos) {
        return new TransportCounters(
                packetsSent,
                packetsReceived,
                resends,
                requestsSent,
                requestsReceived,
                badChecksums,
                ignored,
                packetsLost,
                roundTripNanos);
    }
}
