package org.ispar.protocol.transport;

import java.util.TreeMap;
import java.util.function.Consumer;
import org.ispar.protocol.packet.Packet;

/**
 * Puts a capture's packets in the order in which they were sent, waiting a while for a missing one.
 */
final class ObservedPacketOrder {
    /** Past it, the gap is skipped early. */
    private static final int MAX_HELD = 4096;

    /** A packet, and where the capture has it. */
    record Captured(Packet packet, long nanos, long frame) {}

    private final TreeMap<Long, Captured> held = new TreeMap<>();
    private final long waitNanos;
    private long next;

    ObservedPacketOrder(int firstSequence, long waitNanos) {
        this.next = firstSequence;
        this.waitNanos = waitNanos;
    }

    /** Takes a numbered packet. One whose turn has passed goes on at once. */
    void accept(Captured captured, Consumer<Captured> sink) {
        int ahead = captured.packet().sequence() - (int) next;
        if (ahead > 0) {
            held.putIfAbsent(
                    next + ahead,
                    new Captured(captured.packet().copy(), captured.nanos(), captured.frame()));
        } else {
            next += ahead == 0 ? 1 : 0;
            sink.accept(captured);
        }
        advanceTo(captured.nanos(), sink);
    }

    void advanceTo(long nowNanos, Consumer<Captured> sink) {
        while (!held.isEmpty()
                && (held.firstKey() == next
                        || nowNanos >= deadlineNanos()
                        || held.size() > MAX_HELD)) {
            var first = held.pollFirstEntry();
            next = first.getKey() + 1;
            sink.accept(first.getValue());
        }
    }

    long deadlineNanos() {
        return held.isEmpty() ? Nanos.NEVER : held.firstEntry().getValue().nanos() + waitNanos;
    }
}
