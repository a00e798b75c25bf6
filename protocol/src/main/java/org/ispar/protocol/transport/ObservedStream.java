package org.ispar.protocol.transport;

import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;
import org.ispar.protocol.transport.ObservedPacketOrder.Captured;
import org.jspecify.annotations.Nullable;

/**
 * The messages of one direction of someone else's connection, as a capture shows it.
 *
 * <p>Each message whose fragments are all there is delivered once. They come in order of sequence,
 * but a capture's gaps may never be filled, so a gap is skipped after a while, and a message that
 * turns up later still is delivered late. A bad checksum is only counted.
 *
 * <p>Retail's servers each numbered their messages for all clients together, so those numbers give
 * no order. There the packets' order is kept.
 */
public final class ObservedStream {
    /** Long enough for several rounds of asking, at ACE's one a second. */
    private static final long GAP_WAIT = 5 * Nanos.SECOND;

    /** In mid-session the first message seen need not be the lowest, so the start waits too. */
    private static final long START_WAIT = 2 * Nanos.SECOND;

    /** Behind a gap: many seconds of the busiest play. Past it, the gap is skipped early. */
    private static final int MAX_HELD_BYTES = 2 << 20;

    /** Past either, the oldest partial message counts as incomplete. */
    private static final int MAX_PARTIAL_BYTES = 10 << 20;

    private static final int MAX_PARTIALS = 1024;

    /** A message further than this from the others has no place in their order. */
    private static final int MAX_JUMP = 1 << 19;

    private static final int RECENT = 256;

    private final PacketHistory packets;
    private final SequenceSet messages;
    private final long[] recentKeys;
    private final Reassembly reassembly;

    private @Nullable MessageOrder order;
    private @Nullable ObservedPacketOrder packetOrder;
    private @Nullable KeyWindow keys;
    private boolean knowsItsPlace;
    private int newestPacket;
    private long abandoned;
    private long badChecksums;

    /** A stream that is joined in mid-session. Only its plain checksums can be checked. */
    public ObservedStream() {
        packets = new PacketHistory();
        messages = new SequenceSet();
        recentKeys = new long[RECENT];
        reassembly = new Reassembly();
    }

    /** What the server sends after this offer. */
    public static ObservedStream fromServer(ConnectRequest offer) {
        return fromStart(offer.serverSeed(), Numbering.USUAL.firstServerMessage());
    }

    /** What the client sends after this offer. */
    public static ObservedStream fromClient(ConnectRequest offer) {
        return fromStart(offer.clientSeed(), Numbering.USUAL.firstClientMessage());
    }

    private static ObservedStream fromStart(int seed, int firstMessage) {
        var stream = new ObservedStream();
        stream.keys = new KeyWindow(seed);
        stream.order = new MessageOrder(firstMessage);
        stream.knowsItsPlace = true;
        return stream;
    }

    /** Takes the next packet of this direction, whole or clipped. */
    public void accept(Packet packet, long nowNanos, long frame, ObservedSink sink) {
        advanceTo(nowNanos, sink);
        boolean isFresh = !packet.isNumbered() || packets.add(packet, nowNanos);
        if (isFresh && !packet.isClipped() && !hasRightChecksum(packet)) {
            badChecksums++;
        }
        if (packetOrder == null && isFromRetail(packet)) {
            finish(sink);
            packetOrder = new ObservedPacketOrder(packet.sequence(), GAP_WAIT);
        }
        if (packetOrder != null) {
            if (isFresh && packet.isNumbered()) {
                packetOrder.accept(
                        new Captured(packet, nowNanos, frame), due -> takeAsSent(due, sink));
            }
            return;
        }
        for (var fragment : packet.fragments()) {
            if (!isRepeat(fragment, isFresh)) {
                take(fragment, nowNanos, frame, sink);
            }
        }
        startIfNothingIsMissing(sink);
    }

    /** A sender may count its messages from any number. */
    private void startIfNothingIsMissing(ObservedSink sink) {
        if (order != null
                && order.isWaitingForFirst()
                && packets.isComplete()
                && reassembly.count() == 0) {

            knowsItsPlace = true;
            order.skipGap();
            deliverReady(order, sink);
        }
    }

    public PacketHistory packets() {
        return packets;
    }

    /** Skips the gaps that have been waited for long enough. */
    public void advanceTo(long nowNanos, ObservedSink sink) {
        if (packetOrder != null) {
            packetOrder.advanceTo(nowNanos, due -> takeAsSent(due, sink));
        }
        while (order != null
                && order.isWaiting()
                && (nowNanos >= messageDeadlineNanos() || order.weight() > MAX_HELD_BYTES)) {
            knowsItsPlace = true;
            order.skipGap();
            deliverReady(order, sink);
        }
    }

    /** When {@link #advanceTo} next has something to deliver, or {@link Long#MAX_VALUE}. */
    public long nextDeadlineNanos() {
        return Math.min(
                messageDeadlineNanos(),
                packetOrder == null ? Nanos.NEVER : packetOrder.deadlineNanos());
    }

    /** Delivers every whole message that is still held. */
    public void finish(ObservedSink sink) {
        advanceTo(Nanos.NEVER, sink);
    }

    /** Messages of which some fragments have come, but not all. */
    public long incompleteMessages() {
        return abandoned + reassembly.count();
    }

    public long badChecksums() {
        return badChecksums;
    }

    private long messageDeadlineNanos() {
        return order == null
                ? Nanos.NEVER
                : order.deadlineNanos(knowsItsPlace ? GAP_WAIT : START_WAIT);
    }

    private static boolean isFromRetail(Packet packet) {
        for (var fragment : packet.fragments()) {
            if (fragment.origin() != 0) {
                return true;
            }
        }
        return false;
    }

    private void takeAsSent(Captured captured, ObservedSink sink) {
        for (var fragment : captured.packet().fragments()) {
            var message = reassembly.add(fragment, captured.nanos(), captured.frame());
            if (message == null) {
                boundPartials();
            } else {
                message.deliverTo(sink);
            }
        }
    }

    private boolean hasRightChecksum(Packet packet) {
        if (!packet.has(PacketFlags.KEYED)) {
            return packet.isValidPlain();
        }
        if (keys == null) {
            return true;
        }
        int ahead = packet.sequence() - newestPacket;
        boolean isRight = keys.take(packet.key(), KeyWindow.reachFor(ahead));
        if (isRight && ahead > 0) {
            newestPacket = packet.sequence();
        }
        return isRight;
    }

    /** A known sequence is another message only if it comes in a new packet, under another id. */
    private boolean isRepeat(Fragment fragment, boolean isPacketFresh) {
        return messages.contains(fragment.sequence())
                && (!isPacketFresh || recentKeys[slotOf(fragment)] == Reassembly.keyOf(fragment));
    }

    private void take(Fragment fragment, long nowNanos, long frame, ObservedSink sink) {
        if (order == null) {
            order = new MessageOrder(fragment.sequence());
        }
        if (knowsItsPlace && order.takeTurn(fragment)) {
            remember(fragment);
            sink.onMessage(
                    fragment.bytes(),
                    fragment.offset(),
                    fragment.length(),
                    fragment.queue(),
                    frame,
                    nowNanos);
            deliverReady(order, sink);
            return;
        }
        var message = reassembly.add(fragment, nowNanos, frame);
        if (message == null) {
            boundPartials();
            return;
        }
        remember(fragment);
        int distance = order.distanceTo(fragment.sequence());
        boolean hasPlace = distance <= MAX_JUMP && distance >= (knowsItsPlace ? 0 : -MAX_JUMP);
        if (!hasPlace || !order.hold(fragment.sequence(), message)) {
            message.deliverTo(sink);
        } else if (knowsItsPlace) {
            deliverReady(order, sink);
        }
    }

    private static void deliverReady(MessageOrder order, ObservedSink sink) {
        for (var message = order.poll(); message != null; message = order.poll()) {
            message.deliverTo(sink);
        }
    }

    private void boundPartials() {
        while (reassembly.count() > MAX_PARTIALS || reassembly.weight() > MAX_PARTIAL_BYTES) {
            reassembly.dropOldest();
            abandoned++;
        }
    }

    private void remember(Fragment fragment) {
        messages.add(fragment.sequence());
        recentKeys[slotOf(fragment)] = Reassembly.keyOf(fragment);
    }

    private static int slotOf(Fragment fragment) {
        return fragment.sequence() & (RECENT - 1);
    }
}
