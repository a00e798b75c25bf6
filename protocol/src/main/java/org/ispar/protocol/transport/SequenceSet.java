package org.ispar.protocol.transport;

import java.util.Arrays;

/** The sequences seen so far, as runs. A stream without gaps is one run. */
final class SequenceSet {
    /**
     * Gaps remembered. Past it the lowest run is forgotten, and a repeat of it would count again.
     */
    private static final int MAX_RUNS = 4096;

    /** Each run's first sequence and the one after its last, rising. */
    private long[] edges;

    private int size;

    SequenceSet() {
        edges = new long[8];
    }

    boolean contains(int sequence) {
        return edgesUpTo(Integer.toUnsignedLong(sequence)) % 2 == 1;
    }

    boolean isOneRun() {
        return size == 2;
    }

    /** False if it was there already. */
    boolean add(int sequence) {
        long value = Integer.toUnsignedLong(sequence);
        int at = edgesUpTo(value);
        if (at % 2 == 1) {
            return false;
        }
        boolean joinsLower = at > 0 && edges[at - 1] == value;
        boolean joinsHigher = at < size && edges[at] == value + 1;
        if (joinsLower && joinsHigher) {
            removePair(at - 1);
        } else if (joinsLower) {
            edges[at - 1]++;
        } else if (joinsHigher) {
            edges[at]--;
        } else {
            insertRun(at, value);
        }
        return true;
    }

    private int edgesUpTo(long value) {
        if (size == 0 || value >= edges[size - 1]) {
            return size;
        }
        int found = Arrays.binarySearch(edges, 0, size, value);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private void insertRun(int at, long value) {
        if (size == edges.length) {
            edges = Arrays.copyOf(edges, 2 * size);
        }
        System.arraycopy(edges, at, edges, at + 2, size - at);
        edges[at] = value;
        edges[at + 1] = value + 1;
        size += 2;
        if (size == 2 * MAX_RUNS) {
            removePair(at == 0 ? size - 2 : 0);
        }
    }

    private void removePair(int at) {
        size -= 2;
        System.arraycopy(edges, at + 2, edges, at, size - at);
    }
}
