package org.ispar.protocol.transport;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which of the server's packets a client has, and when to ask for the others. */
final class ReceivedPackets {
    /** GDLE may drop a client that asks at once for more than 80 packets that it no longer has. */
    private static final int MAX_REQUESTED = 80;

    /**
     * How far beyond a missing packet others are taken. ACE has no send window, so this is sized
     * for a blackout of 30 s at 500 packets a second.
     */
    static final int WINDOW = 16_384;

    /** Bit 0 stands for the first packet missing. */
    private BitSet arrived = new BitSet();

    private int firstMissing;
    private int newest;
    private int askedThrough;
    private boolean mayHaveNewGaps;
    private long askAgainNanos = Nanos.NEVER;

    ReceivedPackets(int firstSequence) {
        firstMissing = firstSequence;
        newest = firstSequence - 1;
        askedThrough = newest;
    }

    /** What to acknowledge. */
    int completeThrough() {
        return firstMissing - 1;
    }

    /** How far a sequence is beyond the newest that is known for sure to have been sent. */
    int beyondNewest(int sequence) {
        return sequence - newest;
    }

    boolean isWanted(int sequence) {
        int index = sequence - firstMissing;
        return index >= 0 && index < WINDOW && !arrived.get(index);
    }

    boolean hasGaps() {
        return newest - firstMissing >= 0;
    }

    /** Notes a wanted packet whose key proves it, and with it that all before it were sent. */
    void addProven(int sequence) {
        if (beyondNewest(sequence) > 0) {
            newest = sequence;
        }
        add(sequence);
    }

    /** Stops waiting for a packet, if it is one that is known to be missing. */
    boolean giveUp(int sequence) {
        boolean isMissing = beyondNewest(sequence) < 0 && isWanted(sequence);
        if (isMissing) {
            add(sequence);
        }
        return isMissing;
    }

    long deadlineNanos(long nowNanos) {
        return mayHaveNewGaps ? nowNanos : askAgainNanos;
    }

    /** The packets to ask for now: new gaps at once, and every gap again after a wait. */
    List<Integer> toRequest(long nowNanos, long waitNanos) {
        if (nowNanos < deadlineNanos(nowNanos)) {
            return List.of();
        }
        if (nowNanos >= askAgainNanos || askAgainNanos == Nanos.NEVER) {
            askedThrough = completeThrough();
            askAgainNanos = nowNanos + waitNanos;
        }
        mayHaveNewGaps = false;
        var sequences = new ArrayList<Integer>();
        // Only the first so many are asked for at a time, lest their answers overflow the socket.
        int index = 0;
        for (int i = 0; i < MAX_REQUESTED && index < newest - firstMissing; i++) {
            int sequence = firstMissing + index;
            if (sequence - askedThrough > 0) {
                sequences.add(sequence);
                askedThrough = sequence;
            }
            index = arrived.nextClearBit(index + 1);
        }
        return sequences;
    }

    private void add(int sequence) {
        if (sequence == firstMissing && arrived.isEmpty()) {
            firstMissing++;
        } else {
            arrived.set(sequence - firstMissing);
            int complete = arrived.nextClearBit(0);
            if (complete > 0) {
                arrived = arrived.get(complete, arrived.length());
                firstMissing += complete;
            }
        }
        mayHaveNewGaps = hasGaps();
        if (!mayHaveNewGaps) {
            askAgainNanos = Nanos.NEVER;
        }
    }
}
