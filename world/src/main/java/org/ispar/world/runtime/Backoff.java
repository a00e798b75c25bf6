package org.ispar.world.runtime;

import org.ispar.world.motion.WorldTime;

/** When to try a failed port again: after a second, then twice as long each time, up to 64 s. */
final class Backoff {
    private static final int MAX_DOUBLINGS = 6;

    private Backoff() {}

    static long retryNanos(long nowNanos, int earlierFailures) {
        return WorldTime.after(nowNanos, 1 << Math.min(earlierFailures, MAX_DOUBLINGS));
    }
}
