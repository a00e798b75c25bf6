package org.ispar.cli.replay;

import java.io.IOException;
import org.ispar.cli.io.Host;

/**
 * Stops a file while there is still memory to print its sessions. Left alone, a nearly full heap is
 * collected over and over, for minutes, before anything fails.
 */
final class MemoryGuard {
    static final String EXHAUSTED =
            "too many sessions are open at once for the memory. Pass --jobs 1, or allow more with "
                    + Host.MORE_MEMORY
                    + ".";

    /** The share of the heap in use, garbage included. Past it, a collection is due soon anyway. */
    private static final double COLLECT_SHARE = 0.8;

    /**
     * The share of the heap in use after a collection. It nearly fills the part of the heap that
     * lasting objects may use.
     */
    private static final double FULL_SHARE = 0.7;

    private MemoryGuard() {}

    static void require() throws IOException {
        if (usedShare() > COLLECT_SHARE) {
            System.gc();
            if (usedShare() > FULL_SHARE) {
                throw new IOException(EXHAUSTED);
            }
        }
    }

    private static double usedShare() {
        var runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }
}
