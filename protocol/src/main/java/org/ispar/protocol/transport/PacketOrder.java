package org.ispar.protocol.transport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.jspecify.annotations.Nullable;

/** Lines a client's packets up as ACE does: nothing is handled until all before it has been. */
final class PacketOrder {
    /** How far beyond a missing packet others are held. */
    static final int WINDOW = 256;

    private static final int BEYOND_BEFORE_ASKING = 2;
    private static final long REQUEST_INTERVAL = Nanos.SECOND;

    private final Map<Integer, Packet> held = new HashMap<>();

    /**
     * Plain packets that ask for a sequence of their own. Anyone can make one, so it gets its
     * sequence only once the keys show that no keyed packet has it.
     */
    private final Map<Integer, Packet> claims = new HashMap<>();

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

    /**
     * Handles a packet and those that waited for it, or holds it.
     *
     * @param isKeyMissing whether a keyed packet that was sent before the newest has yet to come
     */
    void accept(Packet packet, boolean isKeyMissing, Consumer<Packet> handler) {
        int ahead = packet.sequence() - next;
        if (packet.isNumbered() && !packet.has(PacketFlags.KEYED)) {
            if (ahead >= 0) {
                claims.putIfAbsent(packet.sequence(), packet.copy());
            }
        } else if (ahead > 0) {
            // As in ACE, a lone ack can take the place of the packet whose sequence it repeats.
            held.putIfAbsent(packet.sequence(), packet.copy());
        } else if (ahead == 0 || (ahead == -1 && !packet.isNumbered())) {
            handle(packet, handler);
        }
        for (var due = takeDue(isKeyMissing); due != null; due = takeDue(isKeyMissing)) {
            handle(due, handler);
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

    private void handle(Packet packet, Consumer<Packet> handler) {
        if (packet.isNumbered()) {
            claims.remove(next++);
        }
        handler.accept(packet);
    }

    private @Nullable Packet takeDue(boolean isKeyMissing) {
        if (held.isEmpty()) {
            return null;
        }
        var due = held.remove(next);
        if (due != null || isKeyMissing || !claims.containsKey(next)) {
            return due;
        }
        boolean isPassed = held.values().stream().anyMatch(later -> later.has(PacketFlags.KEYED));
        return isPassed ? claims.get(next) : null;
    }
}
