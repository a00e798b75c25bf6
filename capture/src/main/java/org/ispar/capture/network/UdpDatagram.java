package org.ispar.capture.network;

import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.file.CapturedFrame;

/**
 * The datagram in a frame, found in place and valid until the next. Loggers make their IP headers
 * up, so IP lengths and all checksums are ignored.
 */
public final class UdpDatagram {
    public static final int PROTOCOL = 17;
    public static final int HEADER = 8;
    public static final int IPV4_HEADER = 20;
    public static final int IPV6_HEADER = 40;

    private static final int IPV4_FRAGMENT_BITS = 0x3FFF;
    private static final int HOP_BY_HOP = 0;
    private static final int ROUTING = 43;
    private static final int DESTINATION_OPTIONS = 60;
    private static final int EXTENSION_UNIT = 8;

    private final Flow flow = new Flow();
    private final CaptureWarnings warnings;
    private int lastUnsupportedLink = -1;
    private boolean hasSeenKnownLink;
    private byte[] bytes = new byte[0];
    private int offset;
    private int length;
    private int sentLength;

    public UdpDatagram(CaptureWarnings warnings) {
        this.warnings = warnings;
    }

    /**
     * Looks into a frame. False if it holds anything else, such as a piece of a datagram far larger
     * than the game's.
     */
    public boolean find(CapturedFrame frame) {
        bytes = frame.bytes();
        int end = frame.offset() + frame.length();
        int ip = LinkLayer.ipOffset(frame.linkType(), bytes, frame.offset(), end);
        hasSeenKnownLink |= ip != LinkLayer.UNSUPPORTED;
        if (ip == LinkLayer.UNSUPPORTED && frame.length() > 0) {
            warnOfLink(frame.linkType());
        }
        if (ip < 0 || ip + IPV4_HEADER > end) {
            return false;
        }
        return switch (bytes[ip] >> 4) {
            case 4 -> findInIpv4(ip, end);
            case 6 -> findInIpv6(ip, end);
            default -> false;
        };
    }

    public Flow flow() {
        return flow;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Where the payload starts. */
    public int offset() {
        return offset;
    }

    /** How much of the payload was captured. */
    public int length() {
        return length;
    }

    /** How long the payload was on the wire, or 0 if the logger left that out. */
    public int sentLength() {
        return sentLength;
    }

    /** Whether any frame so far had a link header that can be read. */
    public boolean hasSeenKnownLink() {
        return hasSeenKnownLink;
    }

    private boolean findInIpv4(int ip, int end) {
        int headerLength = (bytes[ip] & 0xF) * Integer.BYTES;
        if (headerLength < IPV4_HEADER
                || bytes[ip + 9] != PROTOCOL
                || (BigEndian.u16(bytes, ip + 6) & IPV4_FRAGMENT_BITS) != 0) {
            return false;
        }
        flow.hosts(
                0,
                UdpAddress.IPV4_PREFIX | BigEndian.u32(bytes, ip + 12),
                0,
                UdpAddress.IPV4_PREFIX | BigEndian.u32(bytes, ip + 16));
        return findPayload(ip + headerLength, end);
    }

    private boolean findInIpv6(int ip, int end) {
        int next = bytes[ip + 6];
        int at = ip + IPV6_HEADER;
        while (at + EXTENSION_UNIT <= end
                && (next == HOP_BY_HOP || next == ROUTING || next == DESTINATION_OPTIONS)) {
            next = bytes[at];
            at += ((bytes[at + 1] & 0xFF) + 1) * EXTENSION_UNIT;
        }
        if (next != PROTOCOL || at > end) {
            return false;
        }
        flow.hosts(
                BigEndian.i64(bytes, ip + 8),
                BigEndian.i64(bytes, ip + 16),
                BigEndian.i64(bytes, ip + 24),
                BigEndian.i64(bytes, ip + 32));
        return findPayload(at, end);
    }

    private boolean findPayload(int udp, int end) {
        offset = udp + HEADER;
        if (offset > end) {
            return false;
        }
        flow.ports(BigEndian.u16(bytes, udp), BigEndian.u16(bytes, udp + 2));
        int claimed = BigEndian.u16(bytes, udp + 4);
        sentLength = Math.max(claimed - HEADER, 0);
        length = claimed == 0 ? end - offset : Math.min(sentLength, end - offset);
        return true;
    }

    private void warnOfLink(int linkType) {
        if (linkType != lastUnsupportedLink) {
            lastUnsupportedLink = linkType;
            warnings.add(
                    "frames of link type "
                            + linkType
                            + " are skipped: capture on an Ethernet, loopback or raw IP interface");
        }
    }
}
