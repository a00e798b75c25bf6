package org.ispar.capture.file;

/**
 * One interface of a pcapng section: how its frames start, and how its clock counts.
 *
 * @param resolution a tick is 10 to the minus this seconds; with the top bit set, 2 to the minus
 *     the rest
 */
record CaptureInterface(int linkType, long snapLength, int resolution, long offsetSeconds) {
    static final int MICROSECONDS = 6;

    private static final int NANOSECONDS = 9;
    private static final int BINARY = 0x80;
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    long epochNanos(long ticks) {
        return offsetSeconds * NANOS_PER_SECOND
                + ((resolution & BINARY) == 0 ? decimal(ticks) : binary(ticks));
    }

    private long decimal(long ticks) {
        long nanos = ticks;
        for (int digits = resolution; digits < NANOSECONDS; digits++) {
            nanos *= 10;
        }
        for (int digits = resolution; digits > NANOSECONDS; digits--) {
            nanos = Long.divideUnsigned(nanos, 10);
        }
        return nanos;
    }

    private long binary(long ticks) {
        int shift = resolution & ~BINARY;
        long high = Math.unsignedMultiplyHigh(ticks, NANOS_PER_SECOND);
        long low = ticks * NANOS_PER_SECOND;
        if (shift >= Long.SIZE) {
            return high >>> (shift - Long.SIZE);
        }
        return shift == 0 ? low : high << (Long.SIZE - shift) | low >>> shift;
    }
}
