package org.ispar.capture.recording;

import java.nio.ByteBuffer;
import org.ispar.capture.network.UdpAddress;
import org.ispar.capture.network.UdpDatagram;

/**
 * Puts around a datagram the IP and UDP headers that a socket doesn't show, with true lengths and
 * checksums.
 */
final class RawIpFrame {
    private static final byte HOP_LIMIT = 64;
    private static final byte IPV4_WITHOUT_OPTIONS = 0x45;
    private static final int IPV6_VERSION = 6 << 28;
    private static final int IPV4_CHECKSUM = 10;
    private static final int IPV4_ADDRESSES = 12;
    private static final int IPV6_ADDRESSES = 8;
    private static final int UDP_CHECKSUM = 6;
    private static final int WORD = 0xFFFF;

    private RawIpFrame() {}

    static byte[] of(UdpAddress source, UdpAddress destination, byte[] payload) {
        boolean ipv4 = fitsIpv4(source) && fitsIpv4(destination);
        int udp = ipv4 ? UdpDatagram.IPV4_HEADER : UdpDatagram.IPV6_HEADER;
        int udpLength = UdpDatagram.HEADER + payload.length;
        var frame = ByteBuffer.allocate(udp + udpLength);
        if (ipv4) {
            frame.put(IPV4_WITHOUT_OPTIONS)
                    .put((byte) 0)
                    .putChar((char) frame.capacity())
                    .putInt(0);
            frame.put(HOP_LIMIT).put((byte) UdpDatagram.PROTOCOL).putChar((char) 0);
            frame.putInt((int) source.low()).putInt((int) destination.low());
            frame.putChar(IPV4_CHECKSUM, checksum(frame.array(), 0, udp, 0));
        } else {
            frame.putInt(IPV6_VERSION)
                    .putChar((char) udpLength)
                    .put((byte) UdpDatagram.PROTOCOL)
                    .put(HOP_LIMIT);
            frame.putLong(source.high())
                    .putLong(source.low())
                    .putLong(destination.high())
                    .putLong(destination.low());
        }
        frame.putChar((char) source.port())
                .putChar((char) destination.port())
                .putChar((char) udpLength)
                .putChar((char) 0)
                .put(payload);
        // The addresses lie just before the datagram, so one run covers the pseudo-header too.
        char sum =
                checksum(
                        frame.array(),
                        ipv4 ? IPV4_ADDRESSES : IPV6_ADDRESSES,
                        frame.capacity(),
                        UdpDatagram.PROTOCOL + udpLength);
        return frame.putChar(udp + UDP_CHECKSUM, sum == 0 ? (char) WORD : sum).array();
    }

    /** A dual-stack socket calls itself {@code ::} even while it talks IPv4. */
    private static boolean fitsIpv4(UdpAddress endpoint) {
        return endpoint.isIpv4() || (endpoint.high() == 0 && endpoint.low() == 0);
    }

    private static char checksum(byte[] bytes, int from, int to, long start) {
        long sum = start;
        for (int i = from; i < to; i++) {
            sum += (long) (bytes[i] & 0xFF) << ((i - from) % 2 == 0 ? Byte.SIZE : 0);
        }
        while (sum > WORD) {
            sum = (sum & WORD) + (sum >>> Character.SIZE);
        }
        return (char) ~sum;
    }
}
