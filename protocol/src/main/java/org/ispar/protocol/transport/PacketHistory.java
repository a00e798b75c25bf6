package org.ispar.protocol.transport;

import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketFlags;

/**
 * The packets that one direction of a captured connection has had, which tell its own from
 * another's on the same ports.
 */
public final class PacketHistory {
    private static final int REMEMBERED = 256;

    /** A packet with a lower sequence is among a connection's first. */
    private static final int EARLY = 64;

    /** How long the network may hold a packet back. */
    private static final long MAX_DELAY = 2 * Nanos.SECOND;

    /**
     * Stands for a packet known only by its resend, from which retail's servers strip the headers.
     */
    private static final long RESENT = -1;

    private final SequenceSet seen = new SequenceSet();
    private final long[] recent = new long[REMEMBERED];
    private boolean isEmpty = true;
    private long startNanos;
    private int lowest;
    private int newest = Numbering.USUAL.firstPacket() - 1;

    /** Whether a packet shows that the numbering has started anew. */
    public boolean contradicts(Packet packet, long nowNanos) {
        if (isEmpty || !packet.has(PacketFlags.KEYED) || packet.has(PacketFlags.RESENT)) {
            return false;
        }
        int sequence = packet.sequence();
        if (seen.contains(sequence)) {
            long remembered = recent[slotOf(packet)];
            return remembered != RESENT && remembered != entryOf(packet);
        }
        return Integer.compareUnsigned(sequence, EARLY) < 0
                && sequence - lowest < 0
                && nowNanos - startNanos > MAX_DELAY;
    }

    /** How far a packet's sequence is from the newest, either way. */
    public long distanceTo(Packet packet) {
        return Math.abs((long) (packet.sequence() - newest));
    }

    /** False if its sequence was there already. */
    boolean add(Packet packet, long nowNanos) {
        int sequence = packet.sequence();
        if (!seen.add(sequence)) {
            return false;
        }
        recent[slotOf(packet)] = packet.has(PacketFlags.RESENT) ? RESENT : entryOf(packet);
        startNanos = isEmpty ? nowNanos : startNanos;
        lowest = isEmpty || sequence - lowest < 0 ? sequence : lowest;
        newest = isEmpty || sequence - newest > 0 ? sequence : newest;
        isEmpty = false;
        return true;
    }

    /** Whether every packet from a connection's first to its newest is there. */
    boolean isComplete() {
        return lowest == Numbering.USUAL.firstPacket() && seen.isOneRun();
    }

    private static int slotOf(Packet packet) {
        return packet.sequence() & (REMEMBERED - 1);
    }

    private static long entryOf(Packet packet) {
        return (long) packet.sequence() << Integer.SIZE
                | Integer.toUnsignedLong(packet.fingerprint());
    }
}
