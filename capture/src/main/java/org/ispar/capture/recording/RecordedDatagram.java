package org.ispar.capture.recording;

import org.ispar.capture.network.UdpAddress;

/** A datagram on its way to a recording. */
@SuppressWarnings("ArrayRecordComponent") // Nobody compares them.
record RecordedDatagram(long epochNanos, UdpAddress source, UdpAddress destination, byte[] bytes) {
    RecordedDatagram with(byte[] other) {
        return new RecordedDatagram(epochNanos, source, destination, other);
    }

    byte[] toBlock() {
        return RecordingBlocks.packet(epochNanos, source, destination, bytes, 0, bytes.length);
    }
}
