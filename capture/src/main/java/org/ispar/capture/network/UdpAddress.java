package org.ispar.capture.network;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An address, as the two halves of its IPv6 form, and a port. IPv4 takes its mapped form, {@code
 * ::ffff:a.b.c.d}.
 */
public record UdpAddress(long high, long low, int port) {
    static final long IPV4_PREFIX = 0xFFFFL << Integer.SIZE;

    private static final int GROUPS = 8;

    /** The endpoint of a resolved socket address. */
    public static UdpAddress of(InetSocketAddress address) {
        var bytes = ByteBuffer.wrap(address.getAddress().getAddress());
        return bytes.remaining() == Integer.BYTES
                ? new UdpAddress(
                        0, IPV4_PREFIX | Integer.toUnsignedLong(bytes.getInt()), address.getPort())
                : new UdpAddress(bytes.getLong(), bytes.getLong(), address.getPort());
    }

    public boolean isIpv4() {
        return high == 0 && low >>> Integer.SIZE == IPV4_PREFIX >>> Integer.SIZE;
    }

    public boolean sharesHostWith(UdpAddress other) {
        return high == other.high && low == other.low;
    }

    /** The same as the JDK's type. No name is looked up. */
    public InetSocketAddress toSocketAddress() {
        try {
            var bytes = ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
            return new InetSocketAddress(InetAddress.getByAddress(bytes), port);
        } catch (UnknownHostException e) {
            throw new AssertionError("16 bytes are always an address", e);
        }
    }

    /** {@code 192.0.2.1:9000}, or {@code [2001:db8::1]:9000} in the short form of RFC 5952. */
    @Override
    public String toString() {
        if (isIpv4()) {
            return (low >>> 24 & 0xFF)
                    + "."
                    + (low >>> 16 & 0xFF)
                    + "."
                    + (low >>> 8 & 0xFF)
                    + "."
                    + (low & 0xFF)
                    + ":"
                    + port;
        }
        return "[" + ipv6() + "]:" + port;
    }

    private String ipv6() {
        int[] groups =
                IntStream.range(0, GROUPS)
                        .map(i ->
                                (int) ((i < GROUPS / 2 ? high : low) >>> (48 - 16 * (i % 4)))
                                        & 0xFFFF)
                        .toArray();
        int longest = 0;
        int longestEnd = 0;
        int zeros = 0;
        for (int i = 0; i < GROUPS; i++) {
            zeros = groups[i] == 0 ? zeros + 1 : 0;
            if (zeros > longest) {
                longest = zeros;
                longestEnd = i + 1;
            }
        }
        return longest < 2
                ? join(groups, 0, GROUPS)
                : join(groups, 0, longestEnd - longest) + "::" + join(groups, longestEnd, GROUPS);
    }

    private static String join(int[] groups, int from, int to) {
        return Arrays.stream(groups, from, to)
                .mapToObj(Integer::toHexString)
                .collect(Collectors.joining(":"));
    }
}
