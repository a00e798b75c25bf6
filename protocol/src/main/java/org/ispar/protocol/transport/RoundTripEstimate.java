package org.ispar.protocol.transport;

/** The time that the server takes to answer, smoothed as TCP does (RFC 6298). */
final class RoundTripEstimate {
    /** Above a few of ACE's ticks, so that a busy moment isn't taken for a loss. */
    private static final long MIN_PATIENCE = 100 * Nanos.MILLISECOND;

    private static final long FIRST_PATIENCE = 300 * Nanos.MILLISECOND;
    private static final long MAX_PATIENCE = 2 * Nanos.SECOND;

    private static final int BELIEVABLE_RUN = 4;
    private static final long LOSS_MEMORY = 30 * Nanos.SECOND;

    private int doubtfulRun;
    private long lossyUntilNanos = Long.MIN_VALUE;
    private boolean isMeasured;
    private long smoothedNanos;
    private long deviationNanos;

    /**
     * Takes a measurement. One that a resend followed may have waited for it, so it is only an
     * upper bound: it may lower the estimate, which under steady loss little else does. On a path
     * that is slower than our patience all are like that, so a run of them with no sign of loss is
     * believed, a step at a time.
     */
    void add(long sentNanos, long nowNanos, boolean isDoubtful) {
        long sampleNanos = nowNanos - sentNanos;
        doubtfulRun = isDoubtful ? doubtfulRun + 1 : 0;
        if (!isDoubtful || sampleNanos < smoothedNanos) {
            smooth(sampleNanos);
        } else if (doubtfulRun >= BELIEVABLE_RUN && nowNanos >= lossyUntilNanos) {
            smooth(Math.min(sampleNanos, 2 * patienceNanos()));
        }
    }

    void onLoss(long nowNanos) {
        lossyUntilNanos = nowNanos + LOSS_MEMORY;
    }

    private void smooth(long sampleNanos) {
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
