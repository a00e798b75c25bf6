package org.ispar.protocol.transport;

/**
 * What one end of a connection has seen so far.
 *
 * @param packetsSent datagrams of every kind, resends too
 * @param packetsReceived those that passed every check
 * @param resends packets sent again
 * @param requestsSent retransmit requests that this end made
 * @param requestsReceived retransmit requests that the other end made
 * @param badChecksums packets with a wrong checksum; a server counts duplicates here, as ACE does
 * @param ignored datagrams that were malformed, repeated or out of place
 * @param packetsLost packets that the server could no longer resend
 * @param roundTripNanos smoothed, from echoes; 0 until one is answered, and always on a server
 */
public record TransportCounters(
        long packetsSent,
        long packetsReceived,
        long resends,
        long requestsSent,
        long requestsReceived,
        long badChecksums,
        long ignored,
        long packetsLost,
        long roundTripNanos) {}
