package org.ispar.capture.network;

/** Finds the IP packet behind a link header. Types are numbered as in the tcpdump.org registry. */
public final class LinkLayer {
    /** No link header: the frame starts with IPv4 or IPv6. */
    public static final int RAW = 101;

    static final int NOT_IP = -1;
    static final int UNSUPPORTED = -2;

    private static final int NULL = 0;
    private static final int ETHERNET = 1;
    private static final int RAW_ON_BSD = 12;
    private static final int RAW_ON_OPENBSD = 14;
    private static final int LOOP = 108;
    private static final int LINUX_COOKED = 113;
    private static final int IPV4 = 228;
    private static final int IPV6 = 229;
    private static final int LINUX_COOKED_2 = 276;

    private static final int TYPE_IPV4 = 0x0800;
    private static final int TYPE_IPV6 = 0x86DD;
    private static final int TYPE_VLAN = 0x8100;
    private static final int TYPE_PROVIDER_VLAN = 0x88A8;
    private static final int TYPE_OLD_PROVIDER_VLAN = 0x9100;
    private static final int TYPE_PPPOE = 0x8864;
    private static final int VLAN_TAG = 4;
    private static final int PPPOE_HEADER = 8;
    private static final int PPP_IPV4 = 0x0021;
    private static final int PPP_IPV6 = 0x0057;

    private LinkLayer() {}

    /**
     * Where the IP header starts, which may be past the end; or {@link #NOT_IP} or {@link
     * #UNSUPPORTED}.
     */
    static int ipOffset(int linkType, byte[] bytes, int start, int end) {
        return switch (linkType) {
            case ETHERNET -> behindType(bytes, start + 12, start + 14, end);
            case LINUX_COOKED -> behindType(bytes, start + 14, start + 16, end);
            case LINUX_COOKED_2 -> behindType(bytes, start, start + 20, end);
            // The address family's number and byte order vary by system; the IP version tells as
            // much.
            case NULL, LOOP -> start + Integer.BYTES;
            case RAW, RAW_ON_BSD, RAW_ON_OPENBSD, IPV4, IPV6 -> start;
            default -> UNSUPPORTED;
        };
    }

    private static int behindType(byte[] bytes, int typeOffset, int payloadOffset, int end) {
        int typeAt = typeOffset;
        for (int at = payloadOffset; at + PPPOE_HEADER <= end; at += VLAN_TAG) {
            switch (BigEndian.u16(bytes, typeAt)) {
                case TYPE_IPV4, TYPE_IPV6 -> {
                    return at;
                }
                case TYPE_PPPOE -> {
                    int protocol = BigEndian.u16(bytes, at + PPPOE_HEADER - 2);
                    return protocol == PPP_IPV4 || protocol == PPP_IPV6
                            ? at + PPPOE_HEADER
                            : NOT_IP;
                }
                case TYPE_VLAN, TYPE_PROVIDER_VLAN, TYPE_OLD_PROVIDER_VLAN -> typeAt = at + 2;
                default -> {
                    return NOT_IP;
                }
            }
        }
        return NOT_IP;
    }
}
