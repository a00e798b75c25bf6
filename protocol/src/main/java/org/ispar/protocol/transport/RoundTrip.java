package org.ispar.protocol.transport;

/** The time that the server takes to answer, smoothed as TCP does (RFC 6298). */
final class RoundTrip {
    /** Above a few of ACE's ticks, so that a busy moment isn't taken for a loss. */
    private static final long MIN_PATIENCE = 100 * Nanos.MILLISECOND;

    private static final long FIRST_PATIENCE = 300 * Nanos.MILLISECOND;
    private static final long MAX_PATIENCE = 2 * Nanos.SECOND;

    private boolean isMeasured;
    private long smoothedNanos;
    private long deviationNanos;

    void add(long sampleNanos) {
        if (isMeasured) {
            deviationNanos += (Math.abs(sampleNanos - smoothedNanos) - deviationNanos) / 4;
            smoothedNanos += (sampleNanos - smoothedNanos) / 8;
        } else {
            isMeasured = true;
            smoothedNanos = sampleNanos;
            deviationNanos = sampleNanos / 2;
        }
    }

    long nanos() {
        return smoothedNanos;
    }

    /** How long to wait for an answer before taking it for lost. */
    long patienceNanos() {
        return isMeasured
                ? Math.min(MAX_PATIENCE, smoothedNanos + Math.max(MIN_PATIENCE, 4 * deviationNanos))
                : FIRST_PATIENCE;
    }
}
