package org.ispar.protocol.packet;

import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;

/**
 * A C {@code sockaddr_in}, as retail's servers name each other.
 *
 * @param address an IPv4 address, with its first number in the top byte
 */
public record SocketAddressField(int family, int port, int address, long padding) {
    private static final int IPV4 = 2;

    public static SocketAddressField ipv4(int address, int port) {
        return new SocketAddressField(IPV4, port, address, 0);
    }

    static SocketAddressField read(WireReader in) {
        return new SocketAddressField(
                in.u16(),
                Character.reverseBytes((char) in.u16()),
                Integer.reverseBytes(in.i32()),
                in.i64());
    }

    WireWriter write(WireWriter out) {
        return out.u16(family)
                .u16(Character.reverseBytes((char) port))
                .i32(Integer.reverseBytes(address))
                .i64(padding);
    }
}
