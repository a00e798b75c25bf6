package org.ispar.protocol.transport;

import java.util.ArrayDeque;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;

/** Messages that wait to be sent: numbers them, cuts them up and packs them. */
final class SendQueue {
    /** What may wait for room in the send window: minutes of the busiest play. */
    private static final int MAX_WAITING_BYTES = 16 << 20;

    private final ArrayDeque<Fragment> waiting = new ArrayDeque<>();
    private final int maxPassedOver;
    private int nextSequence;
    private long weight;

    /**
     * Starts empty.
     *
     * @param maxPassedOver how many fragments that don't fit a packet a smaller one may overtake
     */
    SendQueue(int firstSequence, int maxPassedOver) {
        this.nextSequence = firstSequence;
        this.maxPassedOver = maxPassedOver;
    }

    void add(byte[] message, int queue) {
        if (message.length > Connection.MAX_MESSAGE_BYTES) {
            throw new IllegalArgumentException(
                    "a message of "
                            + message.length
                            + " bytes is over the limit of "
                            + Connection.MAX_MESSAGE_BYTES);
        }
        for (var fragment : Fragment.split(nextSequence++, queue, message)) {
            waiting.add(fragment);
            weight += WholeMessage.OVERHEAD_BYTES + fragment.length();
        }
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    boolean isOverloaded() {
        return weight > MAX_WAITING_BYTES;
    }

    /** Takes the oldest fragment, and as many more of its queue as fit beside it. */
    PacketBuilder nextPacket() {
        var packet = new PacketBuilder();
        int queue = waiting.getFirst().queue();
        int room = Packet.MAX_SENT_PAYLOAD_BYTES;
        int passedOver = 0;
        for (var fragments = waiting.iterator();
                fragments.hasNext() && passedOver <= maxPassedOver; ) {
            var fragment = fragments.next();
            if (fragment.queue() == queue && fragment.size() <= room) {
                fragments.remove();
                packet.add(fragment);
                room -= fragment.size();
                weight -= WholeMessage.OVERHEAD_BYTES + fragment.length();
            } else {
                passedOver++;
            }
        }
        return packet;
    }
}
