package org.ispar.protocol.transport;

/** Units for the transport's deadlines. */
final class Nanos {
    static final long MILLISECOND = 1_000_000;
    static final long SECOND = 1_000 * MILLISECOND;
    static final long NEVER = Long.MAX_VALUE;

    private Nanos() {}

    static double toSeconds(long nanos) {
        return (double) nanos / SECOND;
    }
}
