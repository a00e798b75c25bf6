package org.ispar.protocol.transport;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.TreeMap;
import org.ispar.protocol.packet.Fragment;
import org.jspecify.annotations.Nullable;

/** Joins fragments. It holds only those that came, so a claimed count costs nothing. */
final class Reassembly {
    private final LinkedHashMap<Long, Partial> partials = new LinkedHashMap<>();
    private long weight;

    /** Sequence and id together name a message. */
    static long keyOf(Fragment fragment) {
        return (long) fragment.id() << 32 | Integer.toUnsignedLong(fragment.sequence());
    }

    /** The message that a fragment completes, if any. */
    @Nullable WholeMessage add(Fragment fragment, long nowNanos, long frame) {
        if (fragment.count() == 1) {
            return WholeMessage.copyOf(fragment, nowNanos, frame);
        }
        long key = keyOf(fragment);
        var partial = partials.computeIfAbsent(key, _ -> new Partial(fragment.count()));
        weight -= partial.weight();
        partial.add(fragment);
        if (partial.pieces.size() < partial.count) {
            weight += partial.weight();
            return null;
        }
        partials.remove(key);
        return new WholeMessage(partial.join(), fragment.queue(), nowNanos, frame);
    }

    int count() {
        return partials.size();
    }

    long weight() {
        return weight;
    }

    void dropOldest() {
        weight -= partials.pollFirstEntry().getValue().weight();
    }

    private static final class Partial {
        private final TreeMap<Integer, byte[]> pieces = new TreeMap<>();
        private final int count;
        private int length;

        Partial(int count) {
            this.count = count;
        }

        void add(Fragment fragment) {
            if (fragment.count() == count && !pieces.containsKey(fragment.index())) {
                pieces.put(
                        fragment.index(),
                        Arrays.copyOfRange(
                                fragment.bytes(),
                                fragment.offset(),
                                fragment.offset() + fragment.length()));
                length += fragment.length();
            }
        }

        int weight() {
            return length + pieces.size() * WholeMessage.OVERHEAD_BYTES;
        }

        byte[] join() {
            var message = new byte[length];
            int at = 0;
            for (var piece : pieces.values()) {
                System.arraycopy(piece, 0, message, at, piece.length);
                at += piece.length;
            }
            return message;
        }
    }
}
