package org.ispar.protocol.transport;

/** The time that the server takes to answer, smoothed as TCP does (RFC 6298). */
final class RoundTripEstimate {
    /** Above a few of ACE's ticks, so that a busy moment isn't taken for a loss. */
    private static final long MIN_MARGIN = 100 * Nanos.MILLISECOND;

    private static final long FIRST_TIMEOUT = 300 * Nanos.MILLISECOND;
    private static final long MAX_TIMEOUT = 2 * Nanos.SECOND;

    /** Of so many doubtful samples in a row, the least is unlikely to have waited for a resend. */
    private static final int DOUBTFUL_RUN = 8;

    private int doubtfulSamples;
    private long leastDoubtfulNanos;
    private boolean isMeasured;
    private long smoothedNanos;
    private long deviationNanos;

    /**
     * Takes a sample. One that a resend followed is doubtful: the answer may have waited for that
     * resend, so it is only an upper bound.
     */
    void add(long sampleNanos, boolean isDoubtful) {
        if (!isDoubtful || sampleNanos < smoothedNanos) {
            smooth(sampleNanos);
            return;
        }
        leastDoubtfulNanos =
                doubtfulSamples == 0 ? sampleNanos : Math.min(leastDoubtfulNanos, sampleNanos);
        if (++doubtfulSamples == DOUBTFUL_RUN) {
            smooth(Math.min(leastDoubtfulNanos, MAX_TIMEOUT));
        }
    }

    boolean isMeasured() {
        return isMeasured;
    }

    long nanos() {
        return smoothedNanos;
    }

    /** How long to wait for an answer before taking it for lost. */
    long timeoutNanos() {
        return isMeasured
                ? Math.min(MAX_TIMEOUT, smoothedNanos + Math.max(MIN_MARGIN, 4 * deviationNanos))
                : FIRST_TIMEOUT;
    }

    private void smooth(long sampleNanos) {
        doubtfulSamples = 0;
        if (isMeasured) {
            deviationNanos += (Math.abs(sampleNanos - smoothedNanos) - deviationNanos) / 4;
            smoothedNanos += (sampleNanos - smoothedNanos) / 8;
        } else {
            isMeasured = true;
            smoothedNanos = sampleNanos;
            deviationNanos = sampleNanos / 2;
        }
    }
}
