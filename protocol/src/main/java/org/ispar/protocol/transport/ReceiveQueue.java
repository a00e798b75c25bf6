package org.ispar.protocol.transport;

import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;

/** A live connection's incoming messages: each is delivered whole, once, and in its turn. */
final class ReceiveQueue {
    /** Further ahead than a whole window of packets full of the smallest messages could reach. */
    private static final int MAX_MESSAGES_AHEAD = 1 << 19;

    private static final int MAX_FRAGMENTS = Connection.MAX_MESSAGE_BYTES / Fragment.MAX_DATA_BYTES;

    private static final long NO_FRAME = 0;

    private final Reassembly reassembly = new Reassembly();
    private final MessageOrder order;
    private final int maxWaitingBytes;
    private final MessageSink sink;
    private boolean isNumberedAsAce = true;

    ReceiveQueue(int firstSequence, int maxWaitingBytes, MessageSink sink) {
        this.maxWaitingBytes = maxWaitingBytes;
        this.order = new MessageOrder(firstSequence);
        this.sink = sink;
    }

    /** Whether an honest peer could have sent these fragments. */
    boolean isPlausible(Packet packet) {
        if (packet.has(PacketFlags.FRAGMENTS) && !packet.has(PacketFlags.KEYED)) {
            return false;
        }
        for (var fragment : packet.fragments()) {
            if (fragment.count() > MAX_FRAGMENTS
                    || Math.abs((long) order.distanceTo(fragment.sequence()))
                            > MAX_MESSAGES_AHEAD) {
                return false;
            }
        }
        return true;
    }

    void accept(Packet packet, long nowNanos) {
        for (var fragment : packet.fragments()) {
            if (order.takeTurn(fragment)) {
                sink.onMessage(
                        fragment.bytes(), fragment.offset(), fragment.length(), fragment.queue());
            } else if (order.distanceTo(fragment.sequence()) >= 0) {
                var message = reassembly.add(fragment, nowNanos, NO_FRAME);
                if (message != null) {
                    order.hold(fragment.sequence(), message);
                }
            }
            deliverReady();
        }
    }

    /**
     * No packet is missing so far. If no message has had its turn, the peer counts from a higher
     * number.
     */
    void onAllPacketsArrived() {
        if (order.isWaitingForFirst() && reassembly.count() == 0) {
            skipGap();
        }
    }

    /** ACE's first message has the number 0, and GDLE's 2. */
    boolean isNumberedAsAce() {
        return isNumberedAsAce;
    }

    boolean isOverloaded() {
        return reassembly.weight() + order.weight() > maxWaitingBytes;
    }

    long gapDeadlineNanos(long waitNanos) {
        return order.deadlineNanos(waitNanos);
    }

    void skipGap() {
        isNumberedAsAce &= !order.isWaitingForFirst();
        order.skipGap();
        deliverReady();
    }

    private void deliverReady() {
        for (var message = order.poll(); message != null; message = order.poll()) {
            sink.onMessage(message.bytes(), 0, message.bytes().length, message.queue());
        }
    }
}
