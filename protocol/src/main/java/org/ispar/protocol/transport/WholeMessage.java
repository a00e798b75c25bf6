package org.ispar.protocol.transport;

import java.util.Arrays;
import org.ispar.protocol.packet.Fragment;

/** A message in an array of its own, which nobody changes. */
@SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
record WholeMessage(byte[] bytes, int queue, long arrivedNanos, long frame) {
    /** Roughly what the heap spends on a kept piece besides its data, so that tiny ones count. */
    static final int OVERHEAD_BYTES = 96;

    static WholeMessage copyOf(Fragment only, long nowNanos, long frame) {
        return new WholeMessage(
                Arrays.copyOfRange(only.bytes(), only.offset(), only.offset() + only.length()),
                only.queue(),
                nowNanos,
                frame);
    }

    int weight() {
        return OVERHEAD_BYTES + bytes.length;
    }

    void deliverTo(ObservedSink sink) {
        sink.onMessage(bytes, 0, bytes.length, queue, frame, arrivedNanos);
    }
}
