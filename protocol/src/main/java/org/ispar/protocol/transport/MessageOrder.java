package org.ispar.protocol.transport;

import java.util.TreeMap;
import org.ispar.protocol.packet.Fragment;
import org.jspecify.annotations.Nullable;

/** Holds whole messages until those before them have been delivered, or given up on. */
final class MessageOrder {
    /** Keyed by sequences that are widened so as never to wrap. */
    private final TreeMap<Long, WholeMessage> held = new TreeMap<>();

    private final int firstSequence;
    private long next;
    private long weight;

    MessageOrder(int firstSequence) {
        this.firstSequence = firstSequence;
        next = firstSequence;
    }

    /** 0 for the message whose turn it is, and negative for one whose turn has passed. */
    int distanceTo(int sequence) {
        return sequence - (int) next;
    }

    /** The usual case, which needs no copy: a fragment is a whole message, and it is its turn. */
    boolean takeTurn(Fragment fragment) {
        boolean isItsTurn = fragment.count() == 1 && distanceTo(fragment.sequence()) == 0;
        next += isItsTurn ? 1 : 0;
        return isItsTurn;
    }

    /** False if a message of that sequence is held already. */
    boolean hold(int sequence, WholeMessage message) {
        boolean isNew = held.putIfAbsent(next + distanceTo(sequence), message) == null;
        weight += isNew ? message.weight() : 0;
        return isNew;
    }

    /** The message whose turn it is, if it is held. */
    @Nullable WholeMessage poll() {
        if (held.isEmpty() || held.firstKey() != next) {
            return null;
        }
        var message = held.pollFirstEntry().getValue();
        next++;
        weight -= message.weight();
        return message;
    }

    /** Makes it the turn of the first message held. There must be one. */
    void skipGap() {
        next = held.firstKey();
    }

    /** When the first message held will have waited so long. */
    long deadlineNanos(long waitNanos) {
        return held.isEmpty()
                ? Nanos.NEVER
                : held.firstEntry().getValue().arrivedNanos() + waitNanos;
    }

    /** Whether messages wait for a first one that has not come. */
    boolean isWaitingForFirst() {
        return next == firstSequence && isWaiting();
    }

    boolean isWaiting() {
        return !held.isEmpty();
    }

    long weight() {
        return weight;
    }
}
