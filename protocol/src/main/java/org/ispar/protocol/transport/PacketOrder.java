package org.ispar.protocol.transport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.Packet;

/** Lines a client's packets up as ACE does: nothing is handled until all before it has been. */
final class PacketOrder {
    /** How far beyond a missing packet others are held. */
    static final int WINDOW = 256;

    private static final int BEYOND_BEFORE_ASKING = 2;
    private static final long REQUEST_INTERVAL = Nanos.SECOND;

    private final Map<Integer, Packet> held = new HashMap<>();
    private int next;
    private long mayAskAfterNanos = Long.MIN_VALUE;

    PacketOrder(int firstSequence) {
        next = firstSequence;
    }

    int handledThrough() {
        return next - 1;
    }

    boolean isWithinWindow(int sequence) {
        return sequence - next <= WINDOW;
    }

    /** Handles a packet and those that waited for it, or holds it. */
    void accept(Packet packet, Consumer<Packet> handler) {
        int ahead = packet.sequence() - next;
        if (ahead > 0) {
            // As in ACE, a lone ack can take the place of the packet whose sequence it repeats.
            held.putIfAbsent(packet.sequence(), packet.copy());
        } else if (ahead == 0 || (ahead == -1 && !packet.isNumbered())) {
            for (var due = packet; due != null; due = held.isEmpty() ? null : held.remove(next)) {
                next += due.isNumbered() ? 1 : 0;
                handler.accept(due);
            }
        }
    }

    /** What to ask for, now that a packet of this sequence has come. */
    List<Integer> toRequest(int sequence, long nowNanos) {
        int ahead = sequence - next;
        if (ahead < BEYOND_BEFORE_ASKING || nowNanos <= mayAskAfterNanos) {
            return List.of();
        }
        mayAskAfterNanos = nowNanos + REQUEST_INTERVAL;
        return IntStream.range(0, ahead)
                .mapToObj(i -> next + i)
                .filter(missing -> !held.containsKey(missing))
                .limit(RequestRetransmit.MAX_SEQUENCES)
                .toList();
    }
}
