package org.ispar.protocol.transport;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The numbered datagrams that may have to be sent again. Their sequences are consecutive. */
final class SentPackets {
    /** Room that an emptied list may keep. */
    private static final int IDLE_CAPACITY = 64;

    @SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
    private record Sent(byte[] datagram, long nanos) {}

    private final ArrayList<Sent> kept = new ArrayList<>();
    private int oldest;

    SentPackets(int firstSequence) {
        oldest = firstSequence;
    }

    int nextSequence() {
        return oldest + kept.size();
    }

    int lastSequence() {
        return nextSequence() - 1;
    }

    int count() {
        return kept.size();
    }

    /** Keeps the datagram that was given {@link #nextSequence}. */
    void add(byte[] datagram, long nowNanos) {
        kept.add(new Sent(datagram, nowNanos));
    }

    byte @Nullable [] find(int sequence) {
        int index = sequence - oldest;
        return index >= 0 && index < kept.size() ? kept.get(index).datagram() : null;
    }

    /** Ignores a sequence that is not kept, as one that was never sent. */
    void releaseThrough(int sequence) {
        if (find(sequence) != null) {
            release(sequence - oldest + 1);
        }
    }

    void releaseSentBefore(long nanos) {
        int count = 0;
        while (count < kept.size() && kept.get(count).nanos() < nanos) {
            count++;
        }
        release(count);
    }

    private void release(int count) {
        kept.subList(0, count).clear();
        oldest += count;
        if (count > IDLE_CAPACITY) {
            kept.trimToSize();
        }
    }
}
